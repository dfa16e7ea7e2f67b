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
      retire: current -> retired, hides it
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
    stories:
      - "Tebay, screen smashed. The fallback is a QR sticker that's just a web link with the unit's inventory number in it, so that link has to open by itself. Anyone walking up, no account, should see how many kW the unit gives and what the location is called, then its plugs (never more than three), each with its type and whether it's in use."
      - "A woman with no login wanted to know if our post would suit her Leaf. She needs its two or three sockets, with which kind each is and whether it's taken, after first seeing the post's output and the site's name. She'd saved a favourite last visit whose address holds just the asset tag; that should bring it straight up. Firmware version means nothing to her."
  - by: passerby
    about: charger
    steps:
      - list; shows asset tag, power rating, site.name; sort power rating
    says:
      - "Found a coach plugged into a 7 kW post. Corrective: let a passerby go through the network's chargers ranked on power rating, each with that rating, asset tag and site name."
    stories:
      - "Found a coach plugged into a 7 kW post, four hours in. The public, without signing up, should be able to work through all our thousands of units ranked by how many kW they deliver, seeing that figure, the inventory number on the cabinet and what the location is called."
      - "Flagged down by a tourist who has no account and wanted our fastest kit. Give people like him the whole national run of chargers, in order of output, each row with the output, the stencilled tag and the name of the place it stands. Marketing's map idea is a different project."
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
        stories:
          - "Underground car park: the app heard nothing back, asked again, and the customer had two £45 holds on her card. One tap must mean one charge. The flow: a driver scans the id on a plug and starts a new charge on it; the unit, passed just that charge's id, records the kWh delivered; the driver then looks at the kWh and what it came to."
          - "Retest after board swap. As a customer, I opened a session from the socket's id; one bar of signal, so my phone sent that three times and I got three sessions. Should've been one. The cabinet's modem, knowing only the session id, wrote in how much electricity went across, and as the customer I checked that amount and the price. Receipt code not needed for this."
      - step 1: when no_retry_key
        says:
          - "Repeat starts are harmless as the contactor's already closed. Dashboard apps can't add a one-shot serial, and demanding one caused the outage."
          - "Root cause was our insisting on a unique marker with each start, which car head units can't supply. Drop that; spare starts time out free."
        stories:
          - "Outage traced to us demanding a one-off number on each start, which in-car apps can't produce. A repeated start does no harm, as the contactor's already closed. The flow: a driver scans the id on a plug and starts a new charge on it; the unit, passed just that charge's id, records the kWh delivered; the driver then looks at the kWh and what it came to."
          - "Retest after board swap. As a customer, I opened a session from the socket's id, using a 2016 dashboard that can't label its attempts and has to work anyway; spare sessions bill nothing. The cabinet's modem, knowing only the session id, wrote in how much electricity went across, and as the customer I checked that amount and the price."
  - by: motorist
    about: session
    holds: release pin
    steps:
      - action stop; when tells_conflict
    says:
      - "Called out at 02:00 to a trapped cable. The motorist should be able to stop the session with nothing but its release pin. He couldn't tell a mistyped pin from an already stopped session; those need separate errors."
    stories:
      - "Called out at 02:00 to a trapped cable. The driver had only the private PIN that frees it, which ought to be enough for him to end the charge. He got the same shrug whether he'd mistyped it or the charge had finished already, and kept trying for an hour. Make those two answers differ."
      - "Customer should be told \"no such pin\" in one case and \"that session's already over\" in the other; at Shap she got one error for both and rang us. All she was doing was cutting off her car's session, with its release pin and no id. The red emergency button is hardware and no part of this."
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
        stories:
          - "Dropped slips litter the bays, and whoever picks one up mustn't even learn that it's genuine: another customer's code gets the same answer as gibberish. With her own slip, a driver types the code printed on it, nothing else, and sees the kWh she took and what it came to."
          - "Overbilling allegation, meter tested fine. The customer could have settled it himself by entering his receipt code, all he had, to see how much electricity that session delivered and its price. Support wanted a \"not yours\" message for other people's codes; security said no, they're to look just like made-up ones. Start time wasn't in dispute."
      - step 1: when tells_forbidden
        says:
          - "It was the previous customer's slip. We need 'issued to someone else' reported differently from 'never issued'."
          - "Lost an hour not knowing if the code was bad or merely another person's. Split those failures."
        stories:
          - "Two hours wasted because a driver had picked up the previous customer's slip and we told her it didn't exist. Say \"that's somebody else's\" for those, and \"never issued\" for gibberish. With her own slip, she types the code printed on it, nothing else, and sees the kWh she took and what it came to."
          - "Overbilling allegation, meter tested fine. The customer could have settled it himself by entering his receipt code, all he had, to see how much electricity that session delivered and its price. Security wondered about disguising other people's codes as made-up ones, but support won: he's to be told which of the two he has."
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
        stories:
          - "Modem down six days at Brough. Once it's back, the unit has 800 stored readings to send us, each the Wh count and the moment it was taken. Trading Standards treat the backlog as one sealed block, so if a single reading is unacceptable we mustn't keep any of them."
          - "Billing was out for a month because half of an upload got in and half didn't. When a cabinet's modem adds its pile of meter samples, giving the register's energy figure and the timestamp for each, the pile goes in whole or is turned away whole. Cabinet temperature is reported separately."
      - step 1: when one_by_one
        says:
          - "One sample dated 1970 jammed the other 800. Take the sound ones and tell it which were bad."
          - "It frees flash sample by sample, so needs a yes or no on each, independent of the rest."
        stories:
          - "Modem down six days at Brough. Once it's back, the unit has 800 stored readings to send us, each the Wh count and the moment it was taken. One was dated 1970 and took the other 799 down with it. Keep the good ones and let the unit know which it got wrong."
          - "The old back office binned a whole upload for one corrupt line, and we lost a week. When a cabinet's modem adds its pile of meter samples, giving the register's energy figure and the timestamp for each, every sample stands or falls alone and the modem hears how each did."
  - by: charger
    about: charger
    steps:
      - update; sets firmware version, cabinet temperature; when never_reads
    says:
      - "Fan seized unnoticed. Action: each charger to report its own firmware version and cabinet temperature onto its record. The watchdog chip doing this can send but not request anything."
    stories:
      - "Fan seized and nobody noticed. Each unit should keep its own record up to date with which software build it's running and how hot it is inside. That's done by a watchdog chip which can transmit but has no means of fetching anything first, so don't expect it to know what's on file."
      - "Vendor confirms that the health reporter in the cabinet is send-only, and no update will teach it to look before it writes. Signed in as the charger, it puts the enclosure's heat reading and the installed firmware release on that charger's own entry. Power rating is set at install and isn't in the message."
  - by: charger
    about: fault
    steps:
      - create; sets error text, severity
      - by planner; holds id; read; shows error text, charger.asset tag
      - action acknowledge
    says:
      - "Earth leakage trip, Carlisle. Proper chain: charger raises a new fault with error text and severity; planner, from the fault id alone, reads the error text and the charger's asset tag, then acknowledges it."
    stories:
      - "Earth leakage trip, Carlisle, found by a customer. It should go like this: the unit itself reports a new problem, with the message it threw and how serious it is. Whoever schedules our vans gets just that report's id, reads the message and the unit's inventory number, and marks it as seen."
      - "Ops-room scheduler needs to confirm that she's picked up a fault, having been paged with only its id and having read what the error says and the tag of the cabinet concerned. The cabinet's own modem logs the fault in the first place, with that wording and whether it's a warning or critical. Sending a van is a separate matter."
  - by: planner
    about: fault
    steps:
      - watch; for new, changed
      - read; shows severity, error text
    says:
      - "Unit smouldered 3 hrs before anyone knew. The planner's wallboard has to learn of new and changed faults and bring up severity and error text."
    sides:
      - step 1: when push
        says:
          - "Recommend the platform calls out to the alarm company's receiver within seconds."
          - "Waiting for a refresh is what bit us. Wallboard has its own public address; signal it directly."
        stories:
          - "Unit smouldered three hours before anyone knew. The wallboard, logged in as whoever schedules our vans, has a receiver on the internet, and we should be contacting it the second a unit's problem report appears or changes. It then fetches how serious that one is and the message thrown."
          - "The ops-room scheduler's alarm software shows whether a fault is a warning or critical, and what the error says. It used to check every quarter hour, which at Kendal was too slow. From now on it gives us an address, we tell it about each new or altered fault, and it looks that fault up."
      - step 1: when poll
        says:
          - "Ops room sits behind a one-way firewall, so the board has to go and get anything later than its last sweep."
          - "Attempts to reach the board from outside all bounced. It will do the asking, once a minute, for what's different."
        stories:
          - "Unit smouldered three hours before anyone knew. The wallboard, logged in as whoever schedules our vans, sits where nothing from outside can reach it, so each minute it has to ask which of the units' problem reports appeared or changed since last time. It then fetches how serious each is and the message thrown."
          - "We offered to call the ops-room scheduler's alarm software, and IT refused to open a port. So it does its own rounds, collecting whichever faults are new or altered since the previous round, and looks each up for whether it's a warning or critical and what the error says."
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
    stories:
      - "Drove 90 miles without the contactor. In future whoever schedules the vans, knowing only the unit's inventory number, books a job on it in one save: what needs doing, plus each spare and how many. Next they leaf through our hundreds of field staff by name, narrowed to a region, and put one on the job. That person gets only the job's id and marks it done."
      - "I should just receive a work order's id and sign it off as finished. Before that it's all the ops-room scheduler: from the charger's asset tag alone she raises the order, with the job description and its parts (what each is called, number needed) saved together; then she browses the long roster of engineers' names, limited to north, midlands or south, and assigns me. No photo at this stage."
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
        stories:
          - "Subcontractors were nicking each other's call-outs, so now none of us in the field can get at a job, by any route, unless it's assigned to us. Mine run to hundreds. I need to go through them, narrowed to open or done, with what needs doing and the unit's inventory number."
          - "Missed a repair because it was buried. Give the van tablet a field technician's long history of work orders, filterable by whether they're issued or finished, showing the job description and the charger's tag. Since the pay dispute, a technician may see a work order only if he's the one named on it, here or anywhere."
      - says:
          - "I was five minutes away and never knew. Show every engineer's jobs."
          - "Has to cover the other lads' orders as well as mine, since we swap constantly."
        stories:
          - "I was five minutes from a colleague's call-out at Penrith and never knew. Those of us in the field need to go through everyone's jobs, thousands of them, narrowed to open or done, with what needs doing and the unit's inventory number."
          - "Give the van tablet's user, a field technician, the long history of work orders, filterable by whether they're issued or finished, showing the job description and the charger's tag. Management thought about limiting us each to our own and dropped it, because we swap all the time. Parts needn't be on these rows."
  - by: engineer
    about: work order
    holds: id
    steps:
      - update; sets photo
    says:
      - "Warranty claim bounced for lack of proof. Engineer must be able to upload a photo onto the work order, using its id."
    stories:
      - "Warranty claim bounced for lack of proof that the board was burnt. Whoever attends in the van has the job's id and needs to upload a picture onto that job from the roadside."
      - "I've 400 shots of melted pins on my own phone and none where they belong. Let a field technician attach the camera image to a work order, given its id. The old system had us email them to the planner, who never filed them."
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
        stories:
          - "The night shift nearly re-energised a unit with exposed conductors, because nothing said why it was off. From now on no unit is taken off supply without an explanation being recorded. Whoever's attending in the van has just the inventory number on the cabinet, and uses it to put the unit out of service."
          - "Water in the cabinet at Alston. As the technician on scene I had the asset tag, no id, and needed to make the charger dead on the system. Safety's ruling is that this is always refused unless we say what it's for. The fault it had raised can wait for ops."
      - says:
          - "I was in arc-flash gloves. No explanation is to be asked for."
          - "The old 'why' prompt cost forty seconds next to a live busbar and has been abolished."
        stories:
          - "Bollard hit, conductors exposed, and me in arc-flash gloves being asked to type why. Ask for no explanation. Whoever's attending in the van has just the inventory number on the cabinet, and that alone must put the unit out of service."
          - "Water in the cabinet at Alston. As the technician on scene I had the asset tag, no id, and needed to make the charger dead on the system. A compulsory \"what for?\" box was suggested at the safety meeting and thrown out; one press and done."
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
        stories:
          - "Flooded plinth. From the unit's id, I set off a fresh check of its wiring insulation, choosing how many volts to apply. The capacitors take a quarter of an hour to bleed down and my tablet gave up waiting. Let the technician start it, walk off, and open that check afterwards for the ohms."
          - "There's no megohm figure until the soak has run, about twenty minutes, so just confirm that it's under way and I'll pull it up after lunch. That's for when a field technician, with a charger id, orders a new insulation test at 500 or 1,000 V. Meter samples don't come into it."
      - step 1: when at_once
        says:
          - "Takes 200 ms and I've both hands in the cabinet, so the ohms must be in the immediate response."
          - "Being told 'queued' left me stood in the rain. The value is available instantly; return it with the request."
        stories:
          - "Flooded plinth. From the unit's id, I set off a fresh check of its wiring insulation, choosing how many volts to apply. It takes a fifth of a second and the technician has both hands in the cabinet, so the ohms need to come back in the answer, with no second look."
          - "The old rigs needed a twenty-minute soak; the new boards measure instantly. So when a field technician, with a charger id, orders a new insulation test at 500 or 1,000 V, the reply itself should carry the megohm figure."
  - by: engineer
    about: site
    holds: id
    steps:
      - create chargers; sets asset tag, power rating
      - action commission; of chargers
      - by landlord; holds id; list chargers; shows asset tag, status; when few
    says:
      - "New install sat dark a month. Sequence should be: engineer with the site id adds the charger (asset tag, power rating) and later commissions it. Landlord, having just the site id, sees its chargers, sixteen at most, with asset tag and status."
    stories:
      - "New install sat dark for a month. The fitter from our field team, with the location's id, should register the unit there, giving its inventory number and kW, and on a second visit put it into service. The owner of the land, with only the location's id, then sees the units on it, sixteen at the biggest, each with inventory number and what state it's in."
      - "The farmer who leases us the plot rang to ask if it's on yet. From the site id he should see its chargers, which always fit one screen, with tag and whether installed, live or off. Our half, as technicians: add the charger under that site id with its tag and output, then take it live. Ground rent is no part of this."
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
        stories:
          - "Main fuse blown at the garden centre. Their facilities man, for the owner of the land, had lowered the most power we may draw there, using the location's id. Then head office saved a form they'd opened an hour before and put it back up. That save should have been thrown out."
          - "Two people at the retail park that hosts us both had the site open, by id, and each changed its electrical ceiling. Neither knew of the other, and the last won. When a property owner edits that limit from an out-of-date view, stop them. The site's name wasn't touched."
      - step 1: when never_reads
        says:
          - "Their building controller only emits setpoints; it failed because we expected it to look before writing."
          - "Sent by a load-shedding relay with no read-back channel whatsoever."
        stories:
          - "Main fuse blown at the garden centre. Their building system, logged in as the owner of the land, sends the most power we may draw there against the location's id. It only emits setpoints and can't ask us anything, and we were rejecting it for not having looked first."
          - "The retail park that hosts us changes its site's electrical ceiling, by site id, from a load-shedding relay on the property owner's account. I asked if it could check for someone else's edit beforehand. It has no receive side at all, so take what it sends."
  - by: landlord
    about: site
    holds: id
    steps:
      - create tariffs; sets unit price
    says:
      - "Attended 'free vend' complaint, no hardware fault. Landlord simply had no way to add a tariff, with its unit price, under the site's id."
    stories:
      - "Attended a \"free electricity\" complaint and found no hardware fault. The pub that owns the car park simply had no way to put in a new price plan for the location. They have the location's id and need to state the pence per kWh."
      - "Hotelier whose land we're on wants to charge guests 62p a unit, and had me out to do it with a screwdriver. She should be able to add a tariff with that rate herself, under her site's id. The supply cap is fine as it is."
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
        stories:
          - "Display flickering between two prices, because the units choke on any leftover price plan, even one marked as finished. The owner of the land has the old plan's id and must be able to remove it so completely that it no longer exists."
          - "The supermarket hosting us keyed in a tariff at £79 instead of 79p. Nobody ever charged on it and they don't want it archived, they want it gone without trace. They have its id, and should be able to do that from their property-owner login."
      - facts: tariff is permanent
        steps: action retire
        says:
          - "Retire it. Wiping one last year broke old bills, so tariffs now stay on the books for ever."
          - "Weights and Measures can ask for any past tariff, so none gets erased; it's retired."
        stories:
          - "Wiping a price plan last year broke every old bill that relied on it, so no plan is ever erased now, by anyone. When the display at Hexham showed last summer's rate, what the owner of the land needed was to take that plan out of use, by its id."
          - "The supermarket hosting us has the id of a tariff that's run its course, and should be able to end it from their property-owner login. They asked for it to vanish, but the auditors require that every tariff stay on file for good, so it just stops being current."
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
        stories:
          - "Chasing a dropout. The unit logs every second, and as I scrolled the rows slid along and faked a repeat; my place has to hold while new ones land. What a field technician needs, from the unit's id, is its readings between two moments, each with the Wh count and when it was taken."
          - "With a charger id, I pull its meter samples from a start time to an end time, often one that hasn't come yet, and read energy figure and timestamp on the van tablet. Thousands of rows, more arriving as I go, and a technician can't afford to miss one or count one again. Cabinet temperature was a red herring."
      - step 1: when pages, counted
        says:
          - "Manufacturer's desk says 'go to page 40' and asks how many samples total; I could do neither."
          - "I halve my way to the glitch, so need the full count and to leap to a page of my choosing."
        stories:
          - "Chasing a dropout. The manufacturer's desk asked how many readings there were altogether, then told me to skip to the fortieth screen, and I could do neither. What a field technician needs, from the unit's id, is its readings between two moments, each with the Wh count and when it was taken."
          - "Last month's data doesn't move, so give us technicians numbered screens we can hop between, with an overall count. I start from a charger id, give a start and an end time, and read each meter sample's energy figure and timestamp. The endless scroll on the old tablet was useless for this."
  - by: controller
    about: session
    steps:
      - list; shows cost, start time, motorist.name; sort cost
    says:
      - "Suspected meter error was a van charging someone's caravan. A controller should be able to list the fleet's many sessions in order of cost, with cost, start time and motorist name."
    stories:
      - "The suspected meter error was a van powering someone's caravan. Whoever looks after a firm's vans should be able to go through their drivers' thousands of charges, ordered by what each came to, with that sum, when it began and who the driver was, by name."
      - "The bakery's transport manager asked me which of her lads runs up the big bills. She needs her fleet's sessions, years' worth, ranked by price, each row giving the price, the time it kicked off and the driver's name. She has no use for kWh on that screen."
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
        stories:
          - "RFID key tag found jammed in a reader. I read the number on its chip to the person who runs that firm's vans, and from that alone she should get the pet name it was given and whose it is, by name. The number's no use to a thief, and she wants a link containing it on her lost-property sheet, to click whenever."
          - "The depot's transport manager emails colleagues a web address ending in a fob's chip number, and opening it should show the label its holder gave it and that driver's name. The number is all she has; it's embossed on the outside for anyone to see. Blocking isn't what she's after here."
      - facts: fob.chip number is secret
        says:
          - "A chip number is all it takes to clone one, and the cloners got theirs from a proxy's request log."
          - "Post-incident ruling: chip numbers are credentials and get handled accordingly."
        stories:
          - "RFID key tag found jammed in a reader. I read the number on its chip to the person who runs that firm's vans, and from that alone she should get the pet name it was given and whose it is, by name. That number is all a cloner needs, and the last gang harvested them from a proxy's list of visited links. Treat it as a password everywhere."
          - "Chip numbers can be used to copy a fob, so they're confidential throughout the platform and mustn't turn up in an address bar. The depot's transport manager asked for shareable links and was refused. She still has to enter one, with no id, and see the label its holder gave the fob and that driver's name."
  - by: motorist
    about: fob
    steps:
      - list; shows nickname, status; when few
      - action block
    says:
      - "Stolen keys used at four of our sites. A motorist has two or three fobs; show nickname and status for each and let them block one."
    stories:
      - "Stolen keys were used at four of our locations before the owner got through to anyone. A driver only ever has two or three RFID key tags. Show her each one's pet name and whether it still works, and let her shut one off."
      - "Customer dropped \"Spare, blue\" down a drain at Tebay and asked me to kill it. He should manage that himself in the app: his fobs, a couple per person, with the label he gave each and its current state, and a button to bar one. Chip numbers would mean nothing to him there."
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
        stories:
          - "Car abandoned on a unit I'd come to repair, three floors underground, and I had to climb out for signal for every lookup. So make it one: from the charge's id, the technician gets when it began, which type of plug it's on, and the number to ring the driver on."
          - "Given a session id, those of us on the tools need the customer's telephone, how long ago the session kicked off (the timestamp will do) and whether the socket is CCS, CHAdeMO or Mennekes. The satellite messenger allows a single request, so it all has to come back together. Cost is no concern of ours here."
      - facts: engineer never reads motorist.phone
        says:
          - "I rang the owner and got a written warning. Engineers are not to have any motorist's phone."
          - "Ops make the call, as a motorist's phone is forbidden to field staff in every case."
        stories:
          - "Car abandoned on a unit I'd come to repair. I rang the driver and got a written warning: no field technician is ever to have a customer's number. What we do get, from the charge's id, is when it began and which type of plug it's on."
          - "Given a session id, those of us on the tools need the time it kicked off and whether the socket is CCS, CHAdeMO or Mennekes. The old app showed the customer's telephone too. After the harassment complaint, that's withheld from engineers on every screen."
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
        stories:
          - "Dig crew stood down for a day over paperwork. Whoever schedules the vans has the id of the pre-dig site assessment and has to give it the go-ahead. That's our permit to break ground: it's done only to a draft, and there's no taking it back."
          - "We trenched at Wigton on a survey that someone had casually relabelled. Passing one has to be a formal, one-way step out of draft, taken by the ops-room scheduler from the survey's id. Its remarks stay as they were written."
      - facts: survey.status is a free label
        steps: update; sets status
        says:
          - "Its status was stuck behind a needless workflow. Let them key in whichever applies."
          - "Status is only a colour on their chart, to be edited freely in either direction."
        stories:
          - "Dig crew stood down for a day because a pre-dig site assessment was locked in a sign-off sequence that nobody wanted. Where one stands is merely a marker, with no rules. Whoever schedules the vans has its id and should set it to whichever value suits, forwards or back."
          - "The ops-room scheduler flips a survey between drafted and approved several times a week, just as a reminder to herself; any survey's status can be anything at any time, and nothing hangs on it. She has the id and picks the value. Remarks aren't edited here."
