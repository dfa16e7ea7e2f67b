version: 3
world: planning_inspections
revision: 1
split: validation
brief:
  - "Transcript of channel 4, Wexcombe Borough Council planning and building inspectors. The radios are being withdrawn; whatever was asked for over the air must be possible in the new system."
  - "Wexcombe's site inspectors talk to Control by radio all day. This is one Tuesday's log, kept as the statement of need for the software that replaces it."
model:
  district:
    fields:
      name: required
  inspector:
    fields:
      district: link, required
      call sign: required
      available: boolean
  site:
    fields:
      district: link, required
      address: required
      listed building: boolean
      access notes: string
      safety warning: label staff
  builder:
    fields:
      firm: required
      phone: string
  permit:
    permanent: true
    fields:
      site: link, required
      builder: link, required
      permit number: unique, server
      works: required
      drawings: binary, bulky
      expiry date: date
    transitions:
      certify: granted -> certified
      revoke: granted -> revoked
  inspection:
    permanent: true
    fields:
      permit: link, required
      inspector: link
      stage: foundations|drains|roof|final, required
      visit date: date, required
      job number: unique, server
    transitions:
      pass: requested -> passed
      fail: requested -> failed
  defect:
    fields:
      inspection: link, required
      description: required
      deadline: date
      remedy photo: binary, bulky
    transitions:
      close: outstanding -> closed
  survey:
    fields:
      inspection: link, required
      weather: dry|wet|frost, required
  measurement:
    fields:
      survey: link, required
      feature: required
      millimetres: integer, required
  stop notice:
    permanent: true
    fields:
      permit: link, required
      breach: required
    transitions:
      authorise: drafted -> authorised
      serve: authorised -> served
  penalty:
    permanent: true
    fields:
      permit: link, required
      amount: money, required
  tip off:
    fields:
      location: required
      allegation: required
      informant name: string
      case code: unique, server
      inspector: link
    transitions:
      dismiss: received -> dismissed
  site note:
    fields:
      site: link, required
      text: required
      noted time: datetime, server
    transitions:
      strike: current -> struck
  constraint search:
    fields:
      site: link, required
      radius: integer, required
      protected trees: integer, server
roles:
  inspector:
    rules:
      reads site if district_id == me.district_id; reads permit, site note, constraint search via site; reads inspection, stop notice, penalty via permit; reads defect, survey via inspection; reads measurement via survey: "All units, stay on your own ground. Sites in your district only. Same goes for their permits, site notes and constraint searches, the permits' inspections, stop notices and penalties, the inspections' defects and surveys, and the surveys' measurements."
      writes inspector if id == me: "You change your own inspector record, nobody else's."
      never writes stop notice.authorise, permit.revoke: "Negative on authorising a stop notice or revoking a permit from the field."
  builder:
    rules:
      reads permit if builder_id == me; reads inspection, stop notice, penalty via permit; reads defect via inspection: "Be advised, a builder gets permits in their own name, the inspections, stop notices and penalties on them, and those inspections' defects. No one else's."
      never reads staff, tip off, site note: "Staff fields, tip offs and site notes do not go out to the trade."
      never writes inspection.pass, inspection.fail, inspection.inspector, defect.close: "They don't pass or fail an inspection, choose its inspector, or close a defect."
  control:
    says: "The desk at the civic centre, covering the whole borough."
  chief:
    says: "The chief planning officer."
  resident:
    anonymous: true
    rules:
      never reads staff, site note, tip off.informant name, builder.phone: "Public get no staff fields, no site notes, no informant name, no builder's phone. Repeat, none."
journeys:
  - by: inspector
    about: inspector
    steps:
      - update; sets available
    says:
      - "07:58 KILO 2: Booking on. Any chance an inspector could flag themselves available without queueing for the channel? Over."
  - by: inspector
    about: inspection
    steps:
      - list; shows stage, visit date, permit.site.address; where inspector_id == me and status == 'requested'; when few
    says:
      - "08:04 KILO 5: Inspector wants his run. Inspections assigned to me and still at requested, no others. Fifteen, tops. Stage, visit date, address of the permit's site. Over."
  - by: builder
    about: permit
    holds: id
    steps:
      - create inspections; sets stage, visit date
    says:
      - "08:11 CONTROL: Builder on the landline, has his permit id, wants to raise an inspection himself. Stage and visit date."
    sides:
      - step 1: when retried
        says: ["His phone resent it from a trench last week. Two vans, two fees. One only in future, over.", "Be advised it'll come through repeatedly on poor coverage. Must land as a single job."]
      - step 1: when no_retry_key
        says: ["Doubles I just merge, no charge. Their trade software can't serial-number a send, so don't make it, over.", "Repeats no problem. Do not, say again not, require a one-time marker; they've no way to give one."]
  - by: control
    about: inspection
    holds: job number
    steps:
      - list inspector; shows call sign; filters available; when few
      - update; sets inspector
      - by inspector; holds job number; read; shows stage, permit.works
    says:
      - "08:20 CONTROL: Got a job number, nothing more. I need the twelve inspectors by call sign, filtered on available, then I set one on that inspection. Inspector takes the job number, reads back stage and the permit's works. Out."
  - by: inspector
    about: permit
    holds: permit number
    steps:
      - read; shows works, drawings
    says:
      - "08:47 KILO 3: Inspector at a hoarding, permit number's all I've got. Request that permit's works and drawings."
    sides:
      - step 1: when tells_forbidden
        says: ["I'm on the boundary. Need to hear 'other district' or 'no such permit'. Second one's an offence. Over.", "If it's real but off my ground, say that. Don't give me the same answer as for a fake."]
      - step 1: when conceals
        says: ["CONTROL: Roger, but since the bribery case, out-of-district comes back same as never issued.", "CONTROL: If it's not your ground you won't be told it exists. Standing order."]
  - by: inspector
    about: permit
    holds: id
    steps:
      - read; shows site.access notes, builder.firm
    says:
      - "09:05 KILO 1: Gate's chained. Inspector has the permit id, needs the site's access notes and the builder's firm."
    sides:
      - step 1: shows builder.phone; when one_trip
        says: ["Builder's phone as well. All in one burst, I'm losing you in this valley.", "Plus builder's phone. One transmission, battery won't do two. Over."]
      - facts: inspector never reads builder.phone
        says: ["CONTROL: Negative on a builder's phone, now or ever. Inspectors' calls go through me.", "CONTROL: Reminder, no private chats. Builder's phone is never released to an inspector."]
  - by: inspector
    about: inspection
    holds: id
    steps:
      - create surveys; sets weather; with measurements (feature, millimetres)
    says:
      - "09:31 KILO 5: Inspector, in the footings, inspection id to hand. New survey, weather plus all measurements, feature and millimetres each. Goes in whole, half a survey's no use. Over."
  - by: inspector
    about: inspection
    holds: id
    steps:
      - action pass; when tells_conflict
    says:
      - "09:44 KILO 5: Concrete lorry's waiting. Inspector passing this inspection by id. If it bounces, tell me which: already decided, or not found."
  - by: inspector
    about: inspection
    holds: id
    steps:
      - action fail
    says:
      - "10:02 KILO 2: Drains run uphill. Inspector is failing the inspection, id as given."
    sides:
      - facts: inspection.fail needs a reason
        says: ["CONTROL: Can't take a fail without a reason. Send reason, over.", "CONTROL: Reason's compulsory on every fail, you know that."]
      - says: ["CONTROL: Copied. No grounds taken at this end, the bare fail does it.", "Nothing to add and nothing asked for. Out."]
  - by: inspector
    about: inspection
    holds: id
    steps:
      - create defects; sets description
      - by builder; holds defects.id; update defects; sets remedy photo
      - by inspector; read defects; shows remedy photo
      - action close; of defects
    says:
      - "10:09 KILO 2: Save me a return trip. Inspector logs a defect on the inspection id, with description. Builder gets only the defect id, uploads a remedy photo. I view it, close the defect. Over."
  - by: inspector
    about: inspection
    holds: id
    steps:
      - list defects; shows description, deadline; when few
      - update defects; sets deadline
    says:
      - "10:40 KILO 4: Site's flooded. Inspector needs the defects for this inspection id, eight or nine, description and deadline. Then moving the deadline on several."
    sides:
      - step 2: when all_or_nothing
        says: ["It's one legal extension. All move or none move, confirm.", "Any one refused, scrub the lot. Over."]
      - step 2: when one_by_one
        says: ["Move what you can. Read me back any that stick.", "Take them separately, yes or no on each. One no doesn't cancel the others."]
  - by: builder
    about: defect
    steps:
      - list; shows description, deadline; where status == 'outstanding'; sort deadline
    says:
      - "10:55 CONTROL: Volume builder again, four hundred plots. Wants his defects, outstanding only, deadline order, with description and deadline. I am not reading those out."
  - by: builder
    about: inspection
    steps:
      - watch
      - read; shows stage, status
    says:
      - "11:10 CONTROL: Builder on the phone. His scheduling system needs to pick up any change to his inspections, then get stage and status."
    sides:
      - step 1: when push
        says: ["Gang's standing idle. He'll give us a server to hail, wants hailing that second.", "We call it, not the other way round. Immediate. Over."]
      - step 1: when poll
        says: ["It's in a cabin on a dongle, can't be raised. It'll call in for anything since last contact.", "No inbound his end. It checks with us quarter-hourly for updates."]
  - by: inspector
    about: site
    holds: id
    steps:
      - update; sets access notes
    says:
      - "11:26 KILO 1: Entrance has moved to the back lane. Inspector amending access notes, site id follows."
    sides:
      - step 1: when contended
        says: ["Kilo 6 is on the same record. If he's changed it under me, knock mine back.", "Last time my old copy wiped Kilo 6's. Reject it if I'm behind, over."]
      - step 1: when never_reads
        says: ["Sending from the van terminal. Transmit only, can't pull the site up first.", "Going by data pager, blind. I've the id and that's it, no read-back possible."]
  - by: inspector
    about: site
    holds: id
    steps:
      - list site notes; shows text, noted time
    says:
      - "11:50 KILO 6: Inspector, first time at the gasworks. From the site id, give me its site notes, text and noted time. I gather there's reams."
    sides:
      - step 1: when feed
        says: ["Three units are adding as I read down. No repeats, no gaps, over.", "They're still coming in. Carry on from my last one regardless."]
      - step 1: when pages
        says: ["How many in total? Then take me direct to page nine.", "Barrister's quoting page numbers. Need to jump to them, and a full count."]
  - by: inspector
    about: site note
    holds: id
    says:
      - "12:15 KILO 6: Correction, that site note's about next door. Inspector has its id."
    sides:
      - steps: delete
        says: ["Delete it. Completely. Never existed. Over.", "Names a private individual, so delete, no copy kept."]
      - facts: site note is permanent
        steps: action strike
        says: ["CONTROL: Strike it. Site notes are evidence, they never get destroyed.", "CONTROL: You can strike it, that's all. Every site note stays on the books for life."]
  - by: inspector
    about: site
    holds: id
    steps:
      - create constraint searches; sets radius; shows protected trees
    says:
      - "13:02 KILO 3: Chainsaws here. Inspector starting a new constraint search on the site id, radius fifty. Need the protected trees figure."
    sides:
      - step 1: when later
        then: read constraint searches; shows protected trees
        says: ["CONTROL: Mapping takes twenty minutes. Clear the channel and check back.", "CONTROL: That's a long job at County. It's lodged; come back for the result."]
      - step 1: when at_once
        says: ["Need it in your reply, not later. He's got the saw running.", "No standby, no call-back. Figure with the acknowledgement, over."]
  - by: inspector
    about: permit
    holds: id
    steps:
      - create stop notices; sets breach
      - by chief; holds stop notices.id; read stop notices; shows breach, permit.works
      - action authorise; of stop notices
      - by inspector; action serve; of stop notices
    says:
      - "13:30 KILO 3: Priority. Extra storey going up. Inspector drafts a stop notice on the permit id, stating the breach. Chief gets the notice id only, reads breach and the permit's works, authorises. Then I serve it."
  - by: inspector
    about: permit
    holds: id
    steps:
      - create penalties; sets amount; when retried
    says:
      - "13:52 KILO 3: Inspector issuing a penalty, permit id and amount. Handheld keeps resending till it hears back. He's to be fined once. Over."
  - by: resident
    about: permit
    steps:
      - list; shows works, site.address, status; search
    says:
      - "14:15 KILO 4: Got a resident here asking what's allowed on her street. She should be able to search the whole register of permits by keyword. Works, status, site's address."
  - by: resident
    about: tip off
    steps:
      - create; sets location, allegation, informant name
      - by control; holds id; read; shows location, allegation
      - action dismiss
    says:
      - "14:22 KILO 4: Resident here, reporting a shed. She files a tip off: location, allegation, informant name. Control gets its id, reads location and allegation, dismisses. It's a Wendy house."
  - by: control
    about: tip off
    holds: case code
    steps:
      - read; shows status, allegation
    says:
      - "14:50 CONTROL: Caller's chasing a tip off, has the case code only. Control needs status and allegation."
    sides:
      - step 1: when bookmark
        says: ["Code's not sensitive. Want it as a link I can leave for the late shift.", "He rings daily. Give me an address with the code in that I can keep."]
      - facts: tip off.case code is secret
        says: ["Case code could expose an informant. Not on open air, not in any logged address.", "All units, case codes are restricted. Handle like a PIN."]
  - by: inspector
    about: tip off
    steps:
      - list; shows location, allegation; filters status
    says:
      - "15:30 KILO 1: Spare hour. Inspector requesting the tip offs, whole long pile, filtered by status. Location and allegation."
    sides:
      - facts: inspector reads tip off if inspector_id == me
        says: ["CONTROL: Only ones allocated to you. No inspector sees another's tip offs, anywhere.", "CONTROL: Source protection applies. You're cleared for tip offs with you as inspector, none besides."]
      - says: ["CONTROL: Roger, borough-wide, allocated to anyone. Help yourself.", "Everybody's, not just mine. I'll take whatever's nearest."]
  - by: chief
    about: permit
    steps:
      - list; shows permit number, expiry date, builder.firm; filters expiry date range
      - action revoke
    says:
      - "16:45 CHIEF: Chief here. I want permits with an expiry date between two dates, hundreds I expect. Permit number, expiry date, builder's firm. I'll pick one and revoke it. Out."
