version: 3
world: ev_charging
revision: 1
split: train
brief:
  - "Voltway operates public car chargers on other people's land. After each call-out our field engineers write up what went wrong and what the platform should do instead. This winter's write-ups follow."
  - "Lessons-learned log, Voltway field service (electric vehicle charging). Every entry ends in something the replacement back office has to support."
model:
  site:
    fields:
      landlord: link, required
      name: required
      county: required
      supply cap: integer
      ground rent: money, label lease
  landlord:
    fields:
      company: required
  charger:
    fields:
      site: link, required
      asset tag: unique, required
      power rating: integer, required
      firmware version: string
      cabinet temperature: number, label diagnostic
    transitions:
      commission: installed -> live
      isolate: live -> isolated
  connector:
    fields:
      charger: link, required
      standard: ccs|chademo|mennekes, required
      occupied: boolean
  fleet:
    fields:
      name: required
  controller:
    fields:
      fleet: link, required
      name: required
  motorist:
    fields:
      fleet: link
      name: required
      phone: string
  fob:
    fields:
      motorist: link, required
      chip number: unique, required
      nickname: string
    transitions:
      block: enabled -> blocked
  session:
    permanent: true
    fields:
      motorist: link, required
      connector: link, required
      energy: number
      cost: money, server
      start time: datetime, server
      receipt code: unique, server
      release pin: unique, server, secret
    transitions:
      stop: charging -> stopped
  meter sample:
    fields:
      charger: link, required
      watt hours: integer, required
      clock: datetime, required
  fault:
    fields:
      charger: link, required
      error text: required
      severity: warning|critical, required
    transitions:
      acknowledge: raised -> acknowledged
  engineer:
    fields:
      name: required
      patch: north|midlands|south
  work order:
    permanent: true
    fields:
      charger: link, required
      engineer: link
      task: required
      photo: binary, bulky
    transitions:
      complete: issued -> completed
  part line:
    fields:
      work order: link, required
      part name: required
      quantity: integer, required
  insulation test:
    fields:
      charger: link, required
      voltage: integer, required
      resistance: number, server
  tariff:
    fields:
      site: link, required
      unit price: money, required
    transitions:
      retire: current -> retired
  survey:
    fields:
      site: link, required
      remarks: string
    transitions:
      approve: drafted -> approved
roles:
  passerby:
    anonymous: true
    rules:
      reads charger if status == 'live'; reads connector via charger: "After people drove to dead units, a passerby is shown live chargers only, and only those chargers' connectors."
      never reads lease, diagnostic, motorist, fob, session, fault, work order, meter sample, survey: "Lease and diagnostic fields, motorists, fobs, sessions, faults, work orders, meter samples and surveys are locked off."
  motorist:
    rules:
      reads session, fob if motorist_id == me; reads motorist if id == me: "Since the mixed-up receipts in May, a motorist is held to their own motorist record, sessions and fobs."
      never reads lease, diagnostic, work order: "Lease fields, diagnostic fields and work orders don't go to the app."
      never writes session.energy, charger, connector: "They can't write a session's energy, or alter chargers or connectors."
  controller:
    says: "Looks after one company's vans."
    rules:
      reads motorist if fleet_id == me.fleet_id; reads session, fob via motorist: "A controller's reach stops at motorists in the same fleet, together with those motorists' sessions and fobs."
      never reads lease, diagnostic: "Lease and diagnostic fields are withheld from fleets."
  landlord:
    rules:
      reads site if landlord_id == me; reads charger, tariff via site: "Landlords are fenced to the sites they own and the chargers and tariffs standing on them."
      never reads motorist, fob, diagnostic: "Motorists, fobs and diagnostic fields are out of bounds."
      never writes site.ground rent: "One tried it, so: they can't edit ground rent."
  charger:
    says: "The unit's own modem."
    rules:
      reads charger if id == me; reads meter sample, fault, connector if charger_id == me: "In case a cabinet is broken into, each charger can touch only itself and its own meter samples, faults and connectors."
      reads session if connector.charger_id == me: "Its sessions are those on its own connectors; others are refused."
      never reads lease: "No lease fields are sent to hardware."
  engineer:
    rules:
      never reads lease: "We engineers aren't given lease fields."
  planner:
    says: "Schedules the vans from the operations room."
journeys:
  - by: passerby
    about: charger
    holds: asset tag
    steps:
      - read; shows power rating, site.name; when bookmark
      - list connectors; shows standard, occupied; when few
    says:
      - "Tebay, screen smashed. Fallback is a sticker linking to the unit by asset tag. A passerby opening that link should get the charger's power rating and site name, then its connectors (three max) with standard and whether occupied."
  - by: passerby
    about: charger
    steps:
      - list; shows asset tag, power rating, site.name; sort power rating
    says:
      - "Found a coach plugged into a 7 kW post. Corrective: let a passerby go through the network's chargers ranked on power rating, each with that rating, asset tag and site name."
  - by: motorist
    about: connector
    holds: id
    steps:
      - create sessions
      - by charger; holds sessions.id; update sessions; sets energy
      - by motorist; read sessions; shows energy, cost
    says:
      - "Retest after board swap. Motorist scans the connector's id and creates a session on it. The charger, passed only the session id, writes the energy. Motorist then reads energy and cost."
    sides:
      - step 1: when retried
        says:
          - "Original fault: underground car park, app re-sent the start, customer had two £45 card holds. A re-send has to be recognised as such."
          - "Logs showed one start request arriving three times through a weak mast. Only one session may come of that."
      - step 1: when no_retry_key
        says:
          - "Repeat starts are harmless as the contactor's already closed. Dashboard apps can't add a one-shot serial, and demanding one caused the outage."
          - "Root cause was our insisting on a unique marker with each start, which car head units can't supply. Drop that; spare starts time out free."
  - by: motorist
    about: session
    holds: release pin
    steps:
      - action stop; when tells_conflict
    says:
      - "Called out at 02:00 to a trapped cable. The motorist should be able to stop the session with nothing but its release pin. He couldn't tell a mistyped pin from an already stopped session; those need separate errors."
  - by: motorist
    about: session
    holds: receipt code
    steps:
      - read; shows energy, cost
    says:
      - "Overbilling allegation, meter tested fine. Would have been avoided if the motorist, with only a receipt code, could check that session's energy and cost."
    sides:
      - step 1: when conceals
        says:
          - "Caution: dropped receipts litter the bays. Anyone else's code has to draw the same blank as a nonsense one."
          - "Pen testers mapped our usage from which codes were denied and which unknown. Those two must match from now on."
      - step 1: when tells_forbidden
        says:
          - "It was the previous customer's slip. We need 'issued to someone else' reported differently from 'never issued'."
          - "Lost an hour not knowing if the code was bad or merely another person's. Split those failures."
  - by: charger
    about: meter sample
    steps:
      - create; sets watt hours, clock
    says:
      - "Modem down six days at Brough. On reconnecting, the charger has a backlog of meter samples to add, each with watt hours and clock."
    sides:
      - step 1: when all_or_nothing
        says:
          - "Metrology seals cover the whole block, so store it complete or store none."
          - "Half got saved and billing had a gap. A backlog is to succeed or fail whole."
      - step 1: when one_by_one
        says:
          - "One sample dated 1970 jammed the other 800. Take the sound ones and tell it which were bad."
          - "It frees flash sample by sample, so needs a yes or no on each, independent of the rest."
  - by: charger
    about: charger
    steps:
      - update; sets firmware version, cabinet temperature; when never_reads
    says:
      - "Fan seized unnoticed. Action: each charger to report its own firmware version and cabinet temperature onto its record. The watchdog chip doing this can send but not request anything."
  - by: charger
    about: fault
    steps:
      - create; sets error text, severity
      - by planner; holds id; read; shows error text, charger.asset tag
      - action acknowledge
    says:
      - "Earth leakage trip, Carlisle. Proper chain: charger raises a new fault with error text and severity; planner, from the fault id alone, reads the error text and the charger's asset tag, then acknowledges it."
  - by: planner
    about: fault
    steps:
      - watch
      - read; shows severity, error text
    says:
      - "Unit smouldered 3 hrs before anyone knew. The planner's wallboard has to learn of new and changed faults and bring up severity and error text."
    sides:
      - step 1: when push
        says:
          - "Recommend the platform calls out to the alarm company's receiver within seconds."
          - "Waiting for a refresh is what bit us. Wallboard has its own public address; signal it directly."
      - step 1: when poll
        says:
          - "Ops room sits behind a one-way firewall, so the board has to go and get anything later than its last sweep."
          - "Attempts to reach the board from outside all bounced. It will do the asking, once a minute, for what's different."
  - by: planner
    about: charger
    holds: asset tag
    steps:
      - create work orders; sets task; with part lines (part name, quantity)
      - list work orders.engineer; shows name; filters patch
      - update work orders; sets engineer
      - by engineer; holds work orders.id; action complete; of work orders
    says:
      - "Drove 90 miles without the contactor. In future the planner, knowing only the asset tag, raises a work order on the charger with its task and part lines (part name, quantity) together. Next they page through engineers' names, filtered on patch, and set one on it. That engineer gets just the work order id and completes it."
  - by: engineer
    about: work order
    steps:
      - list; shows task, charger.asset tag; filters status
    says:
      - "Missed a job at Penrith. An engineer needs the long list of work orders, narrowable on status, with task and the charger's asset tag."
    sides:
      - facts: engineer reads work order if engineer_id == me
        says:
          - "Subcontractors were nicking each other's jobs, so a work order is now sealed from all engineers bar the one on it."
          - "Following the copper thefts, no engineer is to have any access to work orders assigned elsewhere."
      - says:
          - "I was five minutes away and never knew. Show every engineer's jobs."
          - "Has to cover the other lads' orders as well as mine, since we swap constantly."
  - by: engineer
    about: work order
    holds: id
    steps:
      - update; sets photo
    says:
      - "Warranty claim bounced for lack of proof. Engineer must be able to upload a photo onto the work order, using its id."
  - by: engineer
    about: charger
    holds: asset tag
    steps:
      - action isolate
    says:
      - "Bollard hit, conductors exposed. Engineer on scene has only the asset tag and must isolate the charger."
    sides:
      - facts: charger.isolate needs a reason
        says:
          - "Next shift nearly re-energised it, not knowing why. No isolation without a reason from here on."
          - "Lock-off procedure makes a stated reason obligatory."
      - says:
          - "I was in arc-flash gloves. No explanation is to be asked for."
          - "The old 'why' prompt cost forty seconds next to a live busbar and has been abolished."
  - by: engineer
    about: charger
    holds: id
    steps:
      - create insulation tests; sets voltage; shows resistance
    says:
      - "Flooded plinth. With the charger id, the engineer sets off a new insulation test at a chosen voltage and needs the resistance."
    sides:
      - step 1: when later
        then: read insulation tests; shows resistance
        says:
          - "Capacitors take 15 min to bleed down and my tablet timed out. Let me kick it off and read it afterwards."
          - "It's a soak test lasting most of an hour; the value gets looked up from the next job."
      - step 1: when at_once
        says:
          - "Takes 200 ms and I've both hands in the cabinet, so the ohms must be in the immediate response."
          - "Being told 'queued' left me stood in the rain. The value is available instantly; return it with the request."
  - by: engineer
    about: site
    holds: id
    steps:
      - create chargers; sets asset tag, power rating
      - action commission; of chargers
      - by landlord; holds id; list chargers; shows asset tag, status; when few
    says:
      - "New install sat dark a month. Sequence should be: engineer with the site id adds the charger (asset tag, power rating) and later commissions it. Landlord, having just the site id, sees its chargers, sixteen at most, with asset tag and status."
  - by: landlord
    about: site
    holds: id
    steps:
      - update; sets supply cap
    says:
      - "Main fuse blown at the garden centre. Concerns the landlord changing a site's supply cap, by site id."
    sides:
      - step 1: when contended
        says:
          - "Facilities lowered it, then head office saved an hour-old form over the top. That second save should have been thrown out."
          - "Two of their staff adjust it in parallel. Reject a change from anyone who hasn't seen the latest."
      - step 1: when never_reads
        says:
          - "Their building controller only emits setpoints; it failed because we expected it to look before writing."
          - "Sent by a load-shedding relay with no read-back channel whatsoever."
  - by: landlord
    about: site
    holds: id
    steps:
      - create tariffs; sets unit price
    says:
      - "Attended 'free vend' complaint, no hardware fault. Landlord simply had no way to add a tariff, with its unit price, under the site's id."
  - by: landlord
    about: tariff
    holds: id
    says:
      - "Display flickering between two prices. Landlord has the id of the stale tariff and needs rid of it."
    sides:
      - steps: delete
        says:
          - "Units choke on leftovers, so it has to be deleted for real."
          - "Only a full wipe cured it. Keep nothing."
      - facts: tariff is permanent
        steps: action retire
        says:
          - "Retire it. Wiping one last year broke old bills, so tariffs now stay on the books for ever."
          - "Weights and Measures can ask for any past tariff, so none gets erased; it's retired."
  - by: engineer
    about: charger
    holds: id
    steps:
      - list meter samples; shows watt hours, clock; filters clock range
    says:
      - "Chasing an intermittent dropout. From the charger id, engineer pulls its meter samples (watt hours, clock) between an earliest and a latest clock."
    sides:
      - step 1: when feed
        says:
          - "Unit logs every second while I scroll, and the rows slid, faking a repeat. Position has to hold despite arrivals."
          - "Missed the glitch because fresh samples pushed it across a screen boundary. Each 'next' must pick up from the last row seen."
      - step 1: when pages
        says:
          - "Manufacturer's desk says 'go to page 40' and asks how many samples total; I could do neither."
          - "I halve my way to the glitch, so need the full count and to leap to a page of my choosing."
  - by: controller
    about: session
    steps:
      - list; shows cost, start time, motorist.name; sort cost
    says:
      - "Suspected meter error was a van charging someone's caravan. A controller should be able to list the fleet's many sessions in order of cost, with cost, start time and motorist name."
  - by: controller
    about: fob
    holds: chip number
    steps:
      - read; shows nickname, motorist.name
    says:
      - "Fob found jammed in a reader. The controller, told only its chip number, wants the nickname and the motorist's name."
    sides:
      - step 1: when bookmark
        says:
          - "Number's embossed on the outside and useless alone. They want a reopenable link to it for the lost property sheet."
          - "No risk in the number, so make the result a page with its own address I can text them."
      - facts: fob.chip number is secret
        says:
          - "A chip number is all it takes to clone one, and the cloners got theirs from a proxy's request log."
          - "Post-incident ruling: chip numbers are credentials and get handled accordingly."
  - by: motorist
    about: fob
    steps:
      - list; shows nickname, status; when few
      - action block
    says:
      - "Stolen keys used at four of our sites. A motorist has two or three fobs; show nickname and status for each and let them block one."
  - by: engineer
    about: session
    holds: id
    steps:
      - read; shows start time, connector.standard
    says:
      - "Car abandoned on a unit due for repair. With the session id, engineer needs its start time and the connector's standard."
    sides:
      - step 1: shows motorist.phone; when one_trip
        says:
          - "Motorist's phone as well. I climbed three floors per lookup for signal, so make it one lookup."
          - "Bundle the motorist's phone into that same response; the satellite link is good for a single query."
      - facts: engineer never reads motorist.phone
        says:
          - "I rang the owner and got a written warning. Engineers are not to have any motorist's phone."
          - "Ops make the call, as a motorist's phone is forbidden to field staff in every case."
  - by: planner
    about: survey
    holds: id
    says:
      - "Dig crew stood down over paperwork. Planner has the survey's id."
    sides:
      - steps: action approve
        says:
          - "They must approve it, which is the permit to break ground and can't be undone."
          - "It has to be approved: a gated step, from drafted only."
      - facts: survey.status is a free label
        steps: update; sets status
        says:
          - "Its status was stuck behind a needless workflow. Let them key in whichever applies."
          - "Status is only a colour on their chart, to be edited freely in either direction."
