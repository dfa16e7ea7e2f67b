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
      strike: current -> struck, hides it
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
    stories:
      - "07:58 KILO 2: Ten minutes I've queued for this channel just to say I'm free for calls. Let those of us who do the site visits switch that on and off ourselves, on our own record. Call sign's fine as it is. Over."
      - "07:59 CONTROL: All units, the whiteboard goes when the radios do. From then on each field officer marks for themselves whether they can take work or not, and I stop being your secretary. Out."
  - by: inspector
    about: inspection
    steps:
      - list; shows stage, visit date, permit.site.address; where inspector_id == me and status == 'requested'; when few
    says:
      - "08:04 KILO 5: Inspector wants his run. Inspections assigned to me and still at requested, no others. Fifteen, tops. Stage, visit date, address of the permit's site. Over."
    stories:
      - "08:04 KILO 5: What's my run? Just the visits with my name on that have been asked for and not yet decided. It's fifteen at the very most. For each, which phase of the build I'm checking, what day it's booked, and the street address of the job. I know the firms, skip those. Over."
      - "08:06 KILO 1: For my rounds, where the property is, the day I'm due, and whether it's foundations, drains, roof or final: that's all I want per line. Leave off colleagues' call-outs and any that already have a result. What's left always fits on one sticky note. Over."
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
        stories:
          - "08:11 CONTROL: Contractor on the landline. Last week his phone lost signal in a trench, sent his booking again, and he got two vans and two fees. That's to come out as one. He has the id of his planning consent and wants to book our visit himself: which phase of the build, and what day. Out."
          - "08:13 KILO 4: Chap doing this extension wants to call us out without ringing in. He'd give his permit's id, the day he wants us, and foundations, drains, roof or final. His app repeats itself whenever our answer goes missing, and I'm not driving out for the echo. Who gets sent is Control's affair. Over."
      - step 1: when no_retry_key
        says: ["Doubles I just merge, no charge. Their trade software can't serial-number a send, so don't make it, over.", "Repeats no problem. Do not, say again not, require a one-time marker; they've no way to give one."]
        stories:
          - "08:11 CONTROL: Contractor on the landline has the id of his planning consent and wants to book our visit himself: which phase of the build, and what day. His trade software sends those and can't add any one-off reference of its own, so don't demand one. If it lands two times I sort it out, no charge. Out."
          - "08:13 KILO 4: Somebody wanted every booking to carry a unique tag against echoes. Negative, the small firms' packages can't produce one and would be shut out. The contractor gives the id of his planning permission, the day he wants us, and foundations, drains, roof or final, and that makes a new inspection. Over."
  - by: control
    about: inspection
    holds: job number
    steps:
      - list inspector; shows call sign; filters available; when few
      - update; sets inspector
      - by inspector; holds job number; read; shows stage, permit.works
    says:
      - "08:20 CONTROL: Got a job number, nothing more. I need the twelve inspectors by call sign, filtered on available, then I set one on that inspection. Inspector takes the job number, reads back stage and the permit's works. Out."
    stories:
      - "08:20 CONTROL: I've a job number on a slip, nothing else. Show me our field officers by radio name, there's only twelve, let me narrow them to who's free, and I put one on that visit. They get just the job number from me, and look up which phase of the build it is and what the consent allows to be built. Out."
      - "08:24 KILO 3: At the field officer's end, all I'm passed is the job number, and from it I read which part of the build is due for checking and what building work was permitted. Before that, the civic centre desk, with that same number only, has gone down the dozen of us by call sign, narrowed by who can take work, and assigned me to that call-out. Mileage is a paper form. Over."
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
        stories:
          - "08:47 KILO 3: I'm inspecting right on the boundary. If this consent belongs to the next patch I drive on; if it was never issued, that's an offence, so I must be told which. All I have is the number printed on the hoarding. Want what they're allowed to build, and the plans. Over."
          - "08:49 KILO 6: On my rounds, permit number only, requesting the approved plans and the description of the job. Yesterday I got a bare 'nothing found' and accused an honest man of forgery, when it was simply Kilo 2's district. 'Exists but not yours' has to sound different from 'no such thing'. His firm I can read off the van. Over."
      - step 1: when conceals
        says: ["CONTROL: Roger, but since the bribery case, out-of-district comes back same as never issued.", "CONTROL: If it's not your ground you won't be told it exists. Standing order."]
        stories:
          - "08:47 KILO 3: Inspecting on the boundary, and all I have is the consent's number printed on the hoarding. CONTROL: Since the bribery case, one from the next patch comes back exactly like one never issued; you're not to be able to tell. If it's yours, you get what they're allowed to build, and the plans."
          - "08:49 CHIEF: An inspector was trying permit numbers to learn which were live in other districts, and selling that. So 'exists but not yours' and 'no such thing' will be one and the same answer. The ordinary use stands: from the number alone, an inspector gets the approved plans and the description of the job."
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
        stories:
          - "09:05 KILO 1: Out inspecting, gate's chained, and in this valley I get one exchange through before the signal dies. So from the consent's id, in that one answer: the directions for getting onto the plot, the contractor's company name, and a number to ring them on. Never mind the plans. Over."
          - "09:07 KILO 4: On my rounds, id of the planning permission in hand. Need the contractor's trading name and telephone, and what we've written about how to get into the property. The old handheld made three separate fetches of that and the third always failed. Ask once, get the lot. Over."
      - facts: inspector never reads builder.phone
        says: ["CONTROL: Negative on a builder's phone, now or ever. Inspectors' calls go through me.", "CONTROL: Reminder, no private chats. Builder's phone is never released to an inspector."]
        stories:
          - "09:05 KILO 1: Out inspecting, gate's chained, I've the consent's id. CONTROL: You won't get a number to ring. No field officer is ever to see a contractor's telephone, on any screen; calls go through me. From that id you can have the directions for getting onto the plot and the contractor's company name."
          - "09:07 KILO 4: On my rounds, id of the planning permission in hand. Need the contractor's trading name, and what we've written about how to get into the property. I know builders' phone numbers are withheld from all inspectors everywhere, after the cosy chats last year, so I'll just bang on the fence. Over."
  - by: inspector
    about: inspection
    holds: id
    steps:
      - create surveys; sets weather; with measurements (feature, millimetres)
    says:
      - "09:31 KILO 5: Inspector, in the footings, inspection id to hand. New survey, weather plus all measurements, feature and millimetres each. Goes in whole, half a survey's no use. Over."
    stories:
      - "09:31 KILO 5: Down in the footings, inspecting, with this visit's id. Logging a fresh set of site readings: whether it's dry, wet or frosty, and with it every dimension I took, what I measured and the figure in mil. Heading and figures go in as one message, half is no use. Over."
      - "09:35 KILO 2: Trench depth 1100, width 600, and six more like that, each a thing measured and its size. I want them filed in the same send that opens the survey and says what the sky was doing. Out here I have only the id of the call-out I'm on. The sketch stays in my notebook. Over."
  - by: inspector
    about: inspection
    holds: id
    steps:
      - action pass; when tells_conflict
    says:
      - "09:44 KILO 5: Concrete lorry's waiting. Inspector passing this inspection by id. If it bounces, tell me which: already decided, or not found."
    stories:
      - "09:44 KILO 5: Concrete lorry's waiting, footings are sound, I'm giving this visit the all-clear by its id. If it bounces I need to know whether a colleague has already ruled on it or I've keyed an id that isn't there. One means pour, or not; the other means retype. Over."
      - "09:46 KILO 1: Yesterday I got 'error' and nothing else. Turned out it had been decided that morning, which is a different thing from not found, and the new kit should say which. Request is simple: the officer attending, holding the call-out's id, marks it as up to standard. Certificates are another day's job. Over."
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
        stories:
          - "10:02 KILO 2: Drains run uphill. I'm the officer on this visit, I have its id, and I'm turning it down. CONTROL: Not without saying why. Every rejection has to come with grounds, they get appealed. KILO 2: Grounds are gravity. Over."
          - "10:04 CONTROL: All units, standing order: no inspection is ever marked as not up to standard unless the inspector's explanation goes in with it. Kilo 4, that includes your roof. Send the id and your why together and it's recorded. The builder's opinion isn't required. Out."
      - says: ["CONTROL: Copied. No grounds taken at this end, the bare fail does it.", "Nothing to add and nothing asked for. Out."]
        stories:
          - "10:02 KILO 2: Drains run uphill. I'm the officer on this visit, I have its id, and I'm turning it down. Want my grounds? CONTROL: Negative, that box went with the old form. The bare rejection does it. Tell the foreman yourself if you like."
          - "10:04 KILO 4: Up checking a roof, one hand free. Marking this call-out of mine as not up to standard ought to take its id and a single press, with no explanation asked for, same as today. Over."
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
    stories:
      - "10:09 KILO 2: Save me a return trip. With the visit's id I log a fault, saying what's wrong. The contractor is given just that fault's id, and uploads a picture of it put right. I look at his picture from the van and, as the inspecting officer, sign the fault off. Over."
      - "10:15 CONTROL: Builder asks if he can send a snap of the repair instead of waiting in. Should be yes. Our officer, holding the inspection id, writes up the snag in words; builder, holding only the snag's id, attaches the snap; the same officer views it and marks the snag as dealt with. We used to take these by post. Out."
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
        stories:
          - "10:40 KILO 4: Plot's flooded. From this visit's id give me the faults found, there's never more than nine or ten, what's wrong and the fix-by date. As inspecting officer I'm then pushing that date back on six of them. In law it's a single extension, void if any one is left behind, so if one won't move, move none. Over."
          - "10:43 KILO 6: Last time three dates changed, two didn't, and his solicitor had a field day. Take my batch whole or throw it back whole. As the officer attending, with only the inspection id, I read its short list of snags, the wording and when each is due, and give several a new due date together. Over."
      - step 2: when one_by_one
        says: ["Move what you can. Read me back any that stick.", "Take them separately, yes or no on each. One no doesn't cancel the others."]
        stories:
          - "10:40 KILO 4: Plot's flooded. From this visit's id give me the faults found, there's never more than nine or ten, what's wrong and the fix-by date. As inspecting officer I'm then pushing that date back on six of them. Each stands alone in law, so keep whichever go through and tell me which didn't. Over."
          - "10:43 KILO 6: Last time one bad date got my whole batch thrown back. I want a yes or no on each, and the good ones to hold. As the officer attending, with only the inspection id, I read its short list of snags, the wording and when each is due, and give several a new due date. Over."
  - by: builder
    about: defect
    steps:
      - list; shows description, deadline; where status == 'outstanding'; sort deadline ascending
    says:
      - "10:55 CONTROL: Volume builder again, four hundred plots. Wants his defects, outstanding only, deadline order, with description and deadline. I am not reading those out."
    stories:
      - "10:55 CONTROL: The big housebuilder again, four hundred plots. He wants to see for himself the faults we've found on his jobs, only those not yet signed off, soonest due at the top, with what's wrong and the fix-by date. I am not reading those out. He has no use for the pictures there."
      - "10:58 KILO 3: Builder's agent here has a ring binder of snags, hundreds, and can't tell which are live. Give her firm a screen of just its own snags that are still open, in order of when they fall due, each with our wording and that date. Over."
  - by: builder
    about: inspection
    steps:
      - watch; for new, changed
      - read; shows stage, status
    says:
      - "11:10 CONTROL: Builder on the phone. His scheduling system needs to pick up any addition or change to his inspections, then get stage and status."
    sides:
      - step 1: when push
        says: ["Gang's standing idle. He'll give us a server to hail, wants hailing that second.", "We call it, not the other way round. Immediate. Over."]
        stories:
          - "11:10 CONTROL: Contractor's gang stands idle until he hears our verdict. He has a server up day and night and wants us to hail it the second any visit of his is booked or changes. It'll then look that visit up for which phase of the build it was and where it now stands. Out."
          - "11:12 KILO 5: This contractor's scheduling system wants an inspection's stage and whether it's pending, passed or failed, whenever one of theirs is new or altered. It used to ring us every minute to ask, and IT blocked it. They'll give us an address; we do the calling, then it fetches the details. Over."
      - step 1: when poll
        says: ["It's in a cabin on a dongle, can't be raised. It'll call in for anything since last contact.", "No inbound his end. It checks with us quarter-hourly for updates."]
        stories:
          - "11:10 CONTROL: Contractor's planner runs in a cabin on a dongle, nothing outside can hail it. So every half hour it'll come to us and ask which visits of his have been booked or changed since it last did. Then it looks each up for which phase of the build it was and where it now stands. Out."
          - "11:12 KILO 5: This contractor's scheduling system wants an inspection's stage and whether it's pending, passed or failed, whenever one of theirs is new or altered. We offered to do the calling; their firewall lets nothing in. It'll ask us on its own timer what's happened since last contact, then fetch the details. Over."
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
        stories:
          - "11:26 KILO 1: Entrance has moved to the back lane. I've the plot's id and I'm rewriting the directions for getting in. Kilo 6 inspects here too and has the same record open; if he's saved since I loaded it, knock mine back rather than lose his. Over."
          - "11:29 KILO 6: On Friday I put in the new gate code, and a colleague saving from an hour-old screen flattened it. That save should have been refused. So: field officer, with the property's id, amending what we say about how to get onto it. The hazard warning's a separate box, not today. Over."
      - step 1: when never_reads
        says: ["Sending from the van terminal. Transmit only, can't pull the site up first.", "Going by data pager, blind. I've the id and that's it, no read-back possible."]
        stories:
          - "11:26 KILO 1: Entrance has moved to the back lane. I'm inspecting from the old van, whose terminal transmits and that's all, so I can't pull the record up first. I've the plot's id and new directions for getting in. Take them as sent, whatever Kilo 6 may have put. Over."
          - "11:29 CONTROL: Inspectors' keypads have no display and fetch nothing. An inspector punches in a site id and fresh text on how to get onto it, and that must be enough to replace the old. Latest one stands. The hazard warning's a separate box, not today. Out."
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
        stories:
          - "11:50 KILO 6: First time inspecting the gasworks. From its id give me the running remarks officers have logged about the place, what each says and when it was written. There's reams, and three units are adding more while I read down. I mustn't hear one again or miss one because the pile shifted. Over."
          - "11:53 KILO 2: New entries land on that log every minute, so 'carry on from where I stopped' has to mean exactly that. Don't care how many there are. I'm the visiting officer, with only the property's id, working down years of site notes, the wording and the time stamp of each. Over."
      - step 1: when pages, counted
        says: ["How many in total? Then take me direct to page nine.", "Barrister's quoting page numbers. Need to jump to them, and a full count."]
        stories:
          - "11:50 KILO 6: First time inspecting the gasworks. From its id give me the running remarks officers have logged about the place, what each says and when it was written. There's reams, so tell me how many in all, and let me go straight to the ninth screenful without wading through eight. Over."
          - "11:53 KILO 2: The barrister will say 'turn to sheet fourteen of thirty' and I need to land there, with the count showing. Nobody's added to that log in months. I'm the visiting officer, with only the property's id, going through years of site notes, the wording and the time stamp of each. Over."
  - by: inspector
    about: site note
    holds: id
    says:
      - "12:15 KILO 6: Correction, that site note's about next door. Inspector has its id."
    sides:
      - steps: delete
        says: ["Delete it. Completely. Never existed. Over.", "Names a private individual, so delete, no copy kept."]
        stories:
          - "12:15 KILO 6: Correction, that remark I logged while inspecting the gasworks is about next door. I have its id. Don't rule a line through it like the paper book, I want it gone from the system as though I'd never written it. Over."
          - "12:17 CONTROL: Data protection say a note logged on the wrong property mustn't be kept in any form. So the field officer, given only that note's id, wipes it out for good. The property's own record isn't affected. Out."
      - facts: site note is permanent
        steps: action strike
        says: ["CONTROL: Strike it. Site notes are evidence, they never get destroyed.", "CONTROL: You can strike it, that's all. Every site note stays on the books for life."]
        stories:
          - "12:15 KILO 6: Correction, that remark I logged while inspecting the gasworks is about next door. I have its id. CONTROL: Those remarks are evidence, and not one is ever destroyed, by anybody. Rule a line through it yourself, like the paper book, so it stays on file but no longer stands."
          - "12:17 CHIEF: We lost an appeal over a missing entry, so site notes are now kept for ever, no exceptions. Where one is wrong, the inspector takes its id and marks it as crossed out and no longer current. I needn't be consulted. Out."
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
        stories:
          - "13:02 KILO 3: Inspecting, and there's chainsaws here. Starting a fresh check of what's restricted around this plot, by its id, fifty metres out. I'm after how many trees are under a preservation order. CONTROL: Mapping grinds for twenty minutes on those. You'll get 'received', clear the channel, and look in on it afterwards for your figure."
          - "13:05 KILO 1: County runs these overnight, so I lodge it today and fetch the result tomorrow. The officer on the ground has a property's id, orders a new constraint search and says how far round to look. What I go back for is the count of trees that can't be felled. Bats are someone else's problem. Over."
      - step 1: when at_once
        says: ["Need it in your reply, not later. He's got the saw running.", "No standby, no call-back. Figure with the acknowledgement, over."]
        stories:
          - "13:02 KILO 3: Inspecting, and he's got the saw running, so the figure has to be in your reply, no ringing back. Starting a fresh check of what's restricted around this plot, by its id, fifty metres out. How many trees are under a preservation order? Over."
          - "13:05 KILO 1: County used to run these overnight; the new map does it in under a second, so answer me in the same breath. The officer on the ground has a property's id, orders a new constraint search, says how far round to look, and is told the count of trees that can't be felled. Over."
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
    stories:
      - "13:30 KILO 3: Priority, extra storey going up where I'm inspecting. With the consent's id I draw up an order to halt building, stating what rule he's broken. Head of planning is sent only that order's id, reads my complaint and what the consent allows to be built, and gives it the go-ahead. Then I deliver it formally and record that. Over."
      - "13:38 CHIEF: No inspector hands a stop notice to the builder before I've approved it. Sequence: inspector, from the id of a planning permission, drafts it, setting out the violation. I get just the notice's id, see the violation beside the permission's description of the job, and sign it off. The inspector then marks it as handed over. Legal used to countersign; no longer."
  - by: inspector
    about: permit
    holds: id
    steps:
      - create penalties; sets amount; when retried
    says:
      - "13:52 KILO 3: Inspector issuing a penalty, permit id and amount. Handheld keeps resending till it hears back. He's to be fined once. Over."
    stories:
      - "13:52 KILO 3: Inspecting officer fining this contractor, against the id of his consent, five hundred pounds. Be advised the handheld keeps sending until it hears back, and it's been at it since the underpass. However many reach you, he owes five hundred. Over."
      - "13:55 CONTROL: We once billed a man three times for one skip because a weak signal made the unit try again. Never again. The field officer gives the id of the planning permission and the sum, and exactly one new penalty results. Collecting the money is Finance's job, not this system's. Out."
  - by: resident
    about: permit
    steps:
      - list; shows works, site.address, status; search
    says:
      - "14:15 KILO 4: Got a resident here asking what's allowed on her street. She should be able to search the whole register of permits by keyword. Works, status, site's address."
    stories:
      - "14:15 KILO 4: Lady here from number nine asks what's allowed on her street. She should be able to do it from home, no login: type a word like 'dormer' and get every matching consent in the borough's thousands, with what's to be built, the street address, and whether it's live, signed off as complete or withdrawn. Over."
      - "14:18 CONTROL: Third member of the public today wanting the register. It's forty years of permits. Give them a free-text box, no account, and show per result the description of the job, where the property is, and granted, certified or revoked. They ask about drawings less than you'd think, so not on that screen. Out."
  - by: resident
    about: tip off
    steps:
      - create; sets location, allegation, informant name
      - by control; holds id; read; shows location, allegation
      - action dismiss
    says:
      - "14:22 KILO 4: Resident here, reporting a shed. She files a tip off: location, allegation, informant name. Control gets its id, reads location and allegation, dismisses. It's a Wendy house."
    stories:
      - "14:22 KILO 4: Neighbour here wants to report a shed. She should do it herself, no login: where it is, what she says is going on, and who she is. The civic centre desk gets the report's id, reads the where and the what, and throws it out as groundless. It's a Wendy house. Over."
      - "14:26 CONTROL: Nine in ten I mark as no case to answer, once I've been given the id and read the place and the accusation. They start with a member of the public reporting unauthorised building, with those two things and their own name. The hotline answerphone is being scrapped. Out."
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
        stories:
          - "14:50 CONTROL: Caller's chasing something he reported, and has only the reference code we gave him. It's no more private than a cloakroom ticket, so I want a web link with the code in it to leave for the late shift on this desk. It should open on where his report stands and what he accused them of. Out."
          - "14:53 CONTROL: I check the same tip off every morning, and I'd like it in my browser favourites, case code right there in the address, since the code's all I have. Two things on it: has it been thrown out yet, and what was claimed. Who told us is beside the point here."
      - facts: tip off.case code is secret
        says: ["Case code could expose an informant. Not on open air, not in any logged address.", "All units, case codes are restricted. Handle like a PIN."]
        stories:
          - "14:50 CONTROL: Caller's chasing something he reported, and has only the reference code we gave him. Those codes can unmask whoever informed, so they're always confidential and never go in a web link, where logs would keep them. I key it in at this desk and see where his report stands and what he accused them of. Out."
          - "14:53 CHIEF: A case code turned up in a browser history and a window got broken. From now on we guard them like PINs, and none appears in any address. The civic centre desk must still find a tip off from that code alone, to say whether it's been thrown out yet and what was claimed."
  - by: inspector
    about: tip off
    steps:
      - list; shows location, allegation; filters status
    says:
      - "15:30 KILO 1: Spare hour. Inspector requesting the tip offs, whole long pile, filtered by status. Location and allegation."
    sides:
      - facts: inspector reads tip off if inspector_id == me
        says: ["CONTROL: Only ones allocated to you. No inspector sees another's tip offs, anywhere.", "CONTROL: Source protection applies. You're cleared for tip offs with you as inspector, none besides."]
        stories:
          - "15:30 KILO 1: Spare hour between visits. Give me the public's reports of dodgy building, narrowed by whether they're open or thrown out, with where it is and what's claimed. CONTROL: You'll get those allocated to you. No field officer sees any others, on any screen. Yours alone run to a couple of hundred."
          - "15:33 CHIEF: Since the leak, a tip off is visible to an inspector only if it's assigned to that inspector, throughout the system. Within that, they can work down their long pile, choosing which status to look at, with the place and the accusation on each line. Out."
      - says: ["CONTROL: Roger, borough-wide, allocated to anyone. Help yourself.", "Everybody's, not just mine. I'll take whatever's nearest."]
        stories:
          - "15:30 KILO 1: Spare hour between visits. Give me the public's reports of dodgy building, narrowed by whether they're open or thrown out, with where it is and what's claimed. CONTROL: You'll get the whole borough's, whoever they're allocated to. Any field officer can. There's a couple of thousand, so bring a flask."
          - "15:33 CHIEF: It was suggested that each inspector see only the tip offs assigned to them. I said no, fresh eyes help. They can all work down the whole long pile, choosing which status to look at, with the place and the accusation on each line. Out."
  - by: chief
    about: permit
    steps:
      - list; shows permit number, expiry date, builder.firm; filters expiry date range
      - action revoke
    says:
      - "16:45 CHIEF: Chief here. I want permits with an expiry date between two dates, hundreds I expect. Permit number, expiry date, builder's firm. I'll pick one and revoke it. Out."
    stories:
      - "16:45 CHIEF: Head of planning here. Show me consents that run out between two dates I give, hundreds I expect: the number we issued each under, the day it runs out, and the contractor's company name. I'll pick one and withdraw it. I don't need the plans for that. Out."
      - "16:50 CONTROL: Message from upstairs. The chief wants to cancel a permission personally, choosing it from the long register cut down to those lapsing from one date to another. Each row to carry its permit number, when it lapses and the name of the company doing the job. Out."
