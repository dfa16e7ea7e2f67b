version: 3
world: airport_turnaround
revision: 1
split: test
brief:
  - "Apronside Handling turns aircraft round for eleven airlines at one regional airport. Below: entries from the shift handover log, flagged for whoever builds the new ops system."
  - "HANDOVER LOG, Apronside Handling (ground services, all carriers). Outgoing shifts were told to jot down anything the next ramp system has to cope with. Copied as written."
model:
  airline:
    fields:
      name: required
      designator: required, unique
      handling rate: money, label contract
  representative:
    fields:
      airline: link, required
      name: required
  stand:
    fields:
      stand number: required, unique
      size: narrow|wide, required
      airbridge: boolean
      restriction: string
  supervisor:
    fields:
      name: required
  crew:
    fields:
      supervisor: link, required
      callsign: required, unique
      shift: early|late|night, required
  loader:
    fields:
      crew: link, required
      name: required
      airside pass: unique, server
      medical limits: label occupational
  turnaround:
    permanent: true
    also: turn
    fields:
      airline: link, required
      stand: link
      crew: link
      flight number: required
      movement ref: unique, server
      scheduled departure: datetime, required
      target time: datetime
      handling charge: money, server, label contract
    transitions:
      chock: inbound -> parked
      dispatch: parked -> departed
      divert: inbound -> diverted
  task:
    fields:
      turnaround: link, required
      service: bags|cleaning|catering|water|pushback, required
      allowed minutes: integer
    transitions:
      complete: outstanding -> completed
  bowser:
    also: fuel truck
    fields:
      fleet number: required, unique
      litres aboard: integer
  fuel order:
    permanent: true
    fields:
      turnaround: link, required
      bowser: link
      requested litres: integer, required
      pump code: unique, server
    transitions:
      fulfil: requested -> fulfilled
  uplift:
    permanent: true
    fields:
      fuel order: link, required
      metered litres: integer, required
      density: number
  delay code:
    fields:
      code: required, unique
      meaning: required
  delay:
    fields:
      turnaround: link, required
      delay code: link, required
      minutes: integer, required
      desk remark: label backroom
    transitions:
      contest: attributed -> contested
      void: attributed|contested -> voided
  loadsheet:
    permanent: true
    fields:
      turnaround: link, required
      passenger count: integer, required
      hold weight: integer, required
      trim: number, server
    transitions:
      sign: provisional -> signed
  damage report:
    permanent: true
    fields:
      turnaround: link, required
      description: required
      picture: binary, bulky
      insurer estimate: money
      investigator: link to supervisor
  defect:
    fields:
      stand: link, required
      fault: required
    transitions:
      clear: reported -> cleared
  shift note:
    fields:
      supervisor: link, required
      text: required
      written time: datetime, server
roles:
  controller:
    says: "Ops desk, all carriers."
    rules:
      never reads contract, occupational: "Ops desk: no contract fields, no occupational ones."
  representative:
    says: "An airline's station rep."
    rules:
      reads turnaround if airline_id == me.airline_id; reads task, fuel order, delay, loadsheet, damage report via turnaround: "Reps get own carrier's turnarounds ONLY. Same fence round the tasks, fuel orders, delays, loadsheets and damage reports hanging off them."
      reads uplift via fuel order: "Uplifts: rep sees one if rep may see its fuel order."
      reads airline if id == me.airline_id: "Airline record: the rep's employer, no others."
      never reads backroom, loader, shift note: "Not for rep eyes: loaders, shift notes, backroom fields."
      never writes delay.void, turnaround.chock, turnaround.dispatch: "Reps do NOT void delays, and do NOT chock or dispatch turnarounds."
  loader:
    says: "Ramp hand, member of one crew."
    rules:
      reads turnaround if crew_id == me.crew_id; reads task, damage report via turnaround: "Loader handhelds open a turnaround (plus its tasks, its damage reports) only when that loader's crew is the one on it."
      reads loader if crew_id == me.crew_id: "Loaders can look up loaders in the same crew, nobody beyond."
      never reads contract, occupational, backroom: "Contract, occupational, backroom fields: all blanked for the ramp."
  bowser:
    says: "The meter unit in a fuel truck's cab. Logs in as the truck."
    rules:
      reads fuel order if bowser_id == me; reads uplift via fuel order: "Cab unit limited to fuel orders allocated to that bowser, and uplifts against those."
      reads bowser if id == me: "A bowser knows its own bowser record, rest of fleet invisible."
      never reads contract, loader: "Trucks get no loaders and no contract fields."
  supervisor:
    says: "Ramp duty supervisor."
    rules:
      reads crew if supervisor_id == me; reads loader via crew: "Supervisor gets the crews reporting to them + loaders in those crews. Other crews shut."
      writes shift note if supervisor_id == me: "Shift notes: read anybody's, post/edit under own name only."
      never reads contract: "Contract fields stay off supervisor screens."
  accountant:
    rules:
      never reads occupational: "Accounts not cleared for occupational fields."
journeys:
  - by: representative
    about: turnaround
    steps:
      - create; sets flight number, scheduled departure; with tasks (service, allowed minutes); shows movement ref
    says:
      - "0510. Ad hoc charter. Representative books a new turnaround for own airline: flight number, scheduled departure, tasks attached (service + allowed minutes each), single submission. Gets movement ref back."
    sides:
      - step 1: when retried
        says:
          - "Terminal wifi hiccuped, laptop re-fired it, two crews stood waiting for one jet. Re-fire must not double-book."
          - "NB their laptop repeats any booking left unanswered. Had a phantom second aircraft on the plot Tuesday. Never again pls."
        stories:
          - "0510. Two crews stood waiting for one charter. Carrier's station rep booked it once, terminal wifi dropped, her laptop sent it again. Should've stayed one booking. She gives flight no., timetabled time out, and the jobs wanted (which kind, how long each gets), all in one submission, and gets our movement ref back."
          - "From the airline's desk: \"I put in a new visit with its flight number and when it's due to leave, plus the work list in the same save, bags 20 mins, water 10, and you give me its reference. If I hear nothing I send it over, and that mustn't book another. Stand is your business.\""
      - step 1: when no_retry_key
        says:
          - "Twin bookings no bother, desk spots them. Carriers' tools can't stamp a once-only tag on anything, so don't insist on one."
          - "Booked twice = no harm done. Do NOT require a de-dupe stamp, half the carriers have no means of making one."
        stories:
          - "0510. Charter booked by carrier's station rep: flight no., timetabled time out, and the jobs wanted (which kind, how long each gets), all in one submission, movement ref back. IT wanted each submission to carry its own one-off marker. Carriers' tools can't produce one, so dropped. Desk weeds out any twins by eye."
          - "From the airline's desk: \"Our booking tool is from 1998 and sends these details, nothing extra to tell one try from another, so don't demand it. New visit: flight number, when it's due to leave, plus the work list in the same save, bags 20 mins, water 10. You give me its reference. If it lands two times, just ring me.\""
  - by: controller
    about: turnaround
    steps:
      - list; shows flight number, status, airline.name; filters scheduled departure range; sort scheduled departure ascending
    says:
      - "0530. Controller wants the big board: all turnarounds with scheduled departure between two chosen times, earliest departure first. Columns flight number / status / airline name. Runs to hundreds."
      - "Day plot for controller = turnarounds (lots), cut to a from-to window on scheduled departure and ordered on same. Needs airline name, flight number, status per line."
    stories:
      - "0530. Ops desk wants the big board back: every aircraft visit timetabled to leave between two times we pick, soonest first. Hundreds in summer. Show flight no., where it's got to (inbound, parked etc.) and what the carrier's called. Old board had target time as well, not needed on this one."
      - "Note from the desk that watches all carriers: \"Give me each turn's airline by name, its flight number and what stage it's at. I'll say from 0600 to 1400, going by the published departure, and I want them in that order. It's a long list.\""
  - by: controller
    about: turnaround
    holds: movement ref
    steps:
      - list stand; shows stand number, airbridge; filters size; when few
      - update; sets stand
    says:
      - "0545. Controller has movement ref only. Brings up stands (we've just 28; stand number + airbridge y/n), cuts down by size, puts the turnaround on the chosen stand."
    stories:
      - "0545. Tower phoned through a movement ref, nothing more, for a jumbo with nowhere to park. Ops desk pulls up the parking positions (28 in the whole airport), widebody ones only, sees each one's painted number and whether it has a jet bridge, and gives the flight one."
      - "Ops desk asks: \"To say where an aircraft parks I need our two dozen-odd spots, cut to narrow or wide, with the number and airbridge yes/no. I pick one and it goes on the turn. All I ever have for that is the reference we issued for the movement.\" Restrictions are on the wall chart, not wanted here."
  - by: controller
    about: turnaround
    holds: id
    steps:
      - list crew; shows callsign; filters shift; when few
      - update; sets crew
      - by loader; holds id; read; shows flight number, stand.stand number
      - action chock
    says:
      - "0600. Usual drill: controller, turnaround id in hand, looks at crews (a dozen, callsign shown) cut down by shift, sets one as its crew. Loader in that crew is bleeped with the id alone, checks flight number + stand number, then chocks the turnaround on arrival."
    stories:
      - "0600. Ops desk, with the turn's id, looks over the dozen ramp teams by radio name, earlies only, and puts one on it. A hand in that team is bleeped with just the id, checks which flight it is and the number of the spot it's parking on, and once the blocks are under the wheels marks it parked."
      - "Ramp hand's version: \"Pager gives me a turn's id. I look up flight number and stand number, walk out, and log it on blocks when it stops. Before that the ops desk has put my gang on it, starting from that same id, choosing from the twelve callsigns cut down to early, late or night. Supervisor's not involved.\""
  - by: loader
    about: turnaround
    holds: id
    steps:
      - list tasks; shows service, status; when few
      - action complete; of tasks
    says:
      - "0620. Loader, with turnaround id, opens its tasks (ten tops; service, status), ticks several, completes them."
    sides:
      - step 2: when all_or_nothing
        says:
          - "Part-ticked card misled the tug driver yesterday. Whole set goes through together, or card unchanged."
          - "Safety says no half-signed cards: one tick bounced = every tick bounced."
        stories:
          - "0620. Tug driver saw a half-ticked card yesterday and nearly pushed with the hold open. So: ramp hand opens the jobs for a turn by its id (ten tops; what kind, done or not), ticks several off as done, and if one tick can't be saved the card stays exactly as it was."
          - "Ramp hand: \"I've the turn's id, I bring up its five or six jobs, what each is and whether it's still to do, and sign off bags, water and cleaning together. Take all three or take none, don't leave me guessing. Minutes allowed I never look at.\""
      - step 2: when one_by_one
        says:
          - "If catering's tick bounces, bags and water still count. Just say which bounced."
          - "Ticks are independent. Keep the good ones, flag each dud."
        stories:
          - "0620. Catering's tick bounced yesterday and took bags and water down with it, tug sat idle. Those two should have counted, with a flag on catering. Ramp hand opens the jobs for a turn by its id (ten tops; what kind, done or not) and ticks several off as done."
          - "Ramp hand: \"I've the turn's id, I bring up its five or six jobs, what each is and whether it's still to do, and sign off bags, water and cleaning. Each stands by itself: keep what you can, tell me which didn't go. Minutes allowed I never look at.\""
  - by: loader
    about: turnaround
    steps:
      - list; shows flight number, target time, stand.stand number; where status == 'parked'; when few
    says:
      - "0640. Crew room ask: loader wants just their crew's turnarounds now parked. Three or four max. Flight number, target time, stand number."
      - "Handheld home screen for a loader: own crew's turnarounds, parked ones only (never over four), giving stand number, flight number, target time."
    stories:
      - "0640. Crew room. Hands want to see just the aircraft their gang has on blocks right now, nothing inbound or gone. Never above four. Flight no., the time we're currently aiming to get it away, and the number of its parking spot. Timetabled departure only confuses them, skip it here."
      - "\"I sling bags. My team has three or four planes sat on the ground at once, and those are the only ones I want on the handheld: which numbered spot, which flight, and the working target for getting it out.\""
  - by: controller
    about: turnaround
    holds: movement ref
    steps:
      - update; sets target time
    says:
      - "0705. Target time revisions: controller sends new value for the turnaround, movement ref being the only handle."
    sides:
      - step 1: when never_reads
        says:
          - "Goes out via the old telex gateway. Outbound only, zero look-ups possible."
          - "Keyed on the tower-link keypad: no display, pulls nothing down, just transmits."
        stories:
          - "0705. When we now expect to get an aircraft away (not the timetable, that stays) is revised by the ops desk over the old telex gateway. Message has the movement ref and the new time. Gateway is outbound only; it can't pull up the turn first to see whether anyone else has been at it."
          - "Ops desk: \"Out on the apron I've a pager-type keypad that sends and never receives. I key our reference for the movement and the new time we're aiming for, and that has to be enough to change it on the turn.\""
      - step 1: when contended
        says:
          - "Relief controller stamped on my newer estimate with a ten-minute-old form. System should've thrown that out."
          - "Three of us juggle these in fog. Revision based on a value someone's since replaced: reject it."
        stories:
          - "0705. Relief on the ops desk had a form open ten minutes, saved it, and flattened my newer estimate. His should've been thrown out. This is revising when we now expect to get an aircraft away (not the timetable, that stays), going only by movement ref. Telex gateway plays no part in this."
          - "Ops desk: \"Three of us nudge the time we're aiming for on the same turn, each from our reference for the movement. If it's moved since I last looked, refuse mine and make me look again.\""
  - by: representative
    about: turnaround
    holds: id
    steps:
      - create fuel orders; sets requested litres
      - by controller; holds fuel orders.id; list fuel orders.bowser; shows fleet number, litres aboard; when few
      - update fuel orders; sets bowser
    says:
      - "0730. Fuelling chain. Representative (has turnaround id) raises a fuel order, requested litres. Controller gets fuel order id only, eyeballs the six bowsers (fleet number, litres aboard), allocates a bowser to it."
    stories:
      - "0730. Carrier's station rep, from the turn's id, asks for fuel and says how many litres. Ops desk is passed only the id of that request, looks at our six tankers (number on the door, how much each is carrying) and puts one on the job."
      - "Ops desk: \"A fuel request's id pops up and I give it a truck, choosing among the half dozen by fleet number and what's in the tank. The request itself comes from the airline's person here, who raises it on the turn's id with the quantity the captain wants. Used to be a pink slip.\""
  - by: bowser
    about: fuel order
    steps:
      - watch; for new, changed
      - read; shows requested litres
    says:
      - "0745. Bowser must pick up on fuel orders of its own as they appear or change, then pull requested litres."
    sides:
      - step 1: when push
        says:
          - "New cab units take incoming calls on apron 5G. Fuel farm wants us hailing the truck instantly."
          - "Each truck has own reachable URL now. Shout to it straight off, don't leave it asking."
        stories:
          - "0745. New cab units have their own address on apron 5G, and fuel farm wants us hailing them the second one of their fuelling jobs appears or changes. Tanker then fetches how much has been asked for. No more drivers radioing in to ask."
          - "Fuel farm: \"The meter in the truck shouldn't have to keep asking. It tells you where to reach it, you call when a request of its own is new or altered, and it looks up the quantity wanted. Pump code's not needed for this.\""
      - step 1: when poll
        says:
          - "Cab modem is dial-out only. Wakes each minute, asks 'anything fresh since my last?'"
          - "No way to hail a truck from our end. It'll have to check in repeatedly for updates it's missed."
        stories:
          - "0745. Cab units have no address anyone can hail; modem dials out only. So once a minute the tanker asks which of its fuelling jobs have appeared or changed since last time, then fetches how much has been asked for. Apron 5G was quoted for and turned down."
          - "Fuel farm: \"You can't call the meter in the truck, it's asleep half the time. When it wakes it catches up on whichever of its own requests are new or altered, and looks up the quantity wanted. Pump code's not needed for this.\""
  - by: bowser
    about: fuel order
    holds: id
    steps:
      - create uplifts; sets metered litres, density; when retried
      - action fulfil
      - by representative; holds id; list uplifts; shows metered litres, density; when few
    says:
      - "0810. Hose off. Bowser, knowing fuel order id, logs an uplift (metered litres, density) then fulfils the order. Signal dies under the wing so uplift message gets repeated: carrier must NOT be billed for both. Representative, same id only, then views its one or two uplifts, both figures."
    stories:
      - "0810. Carrier billed for the same 8,000 litres two times: signal died under the wing and the cab unit repeated itself. Must count once. Tanker, with the fuel request's id, logs what it pumped (meter reading, density), then marks the request done. Airline's rep, given only that id, then sees the one or two pumpings with both figures."
      - "Station rep: \"With a fuel order's id I check what really went in, three deliveries at most, each with litres by the meter and specific gravity. The truck records each against that same id and afterwards closes the order as met. It resends a delivery whenever it gets no answer, and I won't pay for the echo.\""
  - by: bowser
    about: fuel order
    holds: pump code
    steps:
      - read; shows requested litres, status
    says:
      - "0825. Paper chit fallback: bowser is fed a pump code, nothing else, and fetches that fuel order's requested litres + status."
    sides:
      - facts: fuel order.pump code is secret
        says:
          - "Pump code unlocks 20 tonnes of Jet A-1. Found some sitting in proxy logs. Keep it hush."
          - "SECURITY: anyone who learns a pump code can draw fuel. Handle like the safe combination."
        stories:
          - "0825. Anybody holding the digits that start the pump can draw 20 tonnes of Jet A-1, and IT found some in the proxy's list of visited addresses. Never again, anywhere like that. Driver keys those digits, nothing else, and the cab unit shows how much was asked for and whether the job's been done."
          - "Fuel farm: \"Treat every pump code like the key to the depot: not in links, not echoed on screens. From that code alone the truck's meter finds the fuel request, its quantity wanted and whether it's still outstanding. Paper chits used to print it in bold.\""
      - step 1: when bookmark
        says:
          - "Code's only a job label. Chit barcode is a plain link containing it, scanner just opens that."
          - "Not sensitive. Cab browser wants a reloadable address with the code right in it."
        stories:
          - "0825. The code that goes with a pumping job is only a label, can't draw a drop with it. Chit's barcode is a plain link with that code inside; cab unit scans it, opens it, and shows how much was asked for and whether the job's been done."
          - "Fuel farm: \"Drivers want to save a link with the pump code in it and reopen it on the truck's meter, to see that fuel request's quantity wanted and whether it's still outstanding. The code is all they have. Security looked and said there's nothing there to steal.\""
  - by: bowser
    about: bowser
    steps:
      - update; sets litres aboard; when never_reads
    says:
      - "0840. Tank gauge on each bowser reports litres aboard onto the truck's own record. Gauge is talk-only, can't query us."
      - "Reminder: bowser overwrites own litres aboard every few mins. Sender has no receive side, so no fetching beforehand."
    stories:
      - "0840. Each tanker's gauge, signed in as the truck, tells us how much is left in its tank, straight onto that truck's own record. It's a transmitter with no receiver, so can't look anything up beforehand. Dipsticks retired."
      - "Workshop says the sender in the fuel truck's cab can only blurt a figure, never ask what we've got on file. Figure is the quantity it's currently carrying, and should replace the last one held for that truck."
  - by: controller
    about: turnaround
    holds: id
    steps:
      - create loadsheets; sets passenger count, hold weight; shows trim
    says:
      - "0915. Doors closing. Controller starts from turnaround id, makes a new loadsheet with passenger count + hold weight, needs the trim."
    sides:
      - step 1: when at_once
        says:
          - "Captain's holding on headset. Number comes back with the submit, no re-checking."
          - "Calc is instant. Want it in the same breath, slot won't wait."
        stories:
          - "0915. Captain's on the headset with doors closing, so the balance figure has to come back in the reply, no going to look for it. Ops desk, from the turn's id, makes out a new weight-and-balance form with heads on board and kilos in the belly."
          - "Ops desk: \"I start a load form on the turn's id, type how many are travelling and what the holds weigh, press go, and there's the trim in the answer. Back when Prague worked it out we waited eight minutes; it's instant now.\""
      - step 1: when later
        then: read loadsheets; shows trim
        says:
          - "Worked by central load control in Prague, 5-8 mins. Hand it in, look again after."
          - "Balance engine grinds for minutes. Take the job now, desk goes back for the number."
        stories:
          - "0915. Balance figure is worked by load control in Prague, 5-8 mins, so captain just has to wait. Ops desk, from the turn's id, hands in a new weight-and-balance form with heads on board and kilos in the belly, gets on with something else, then opens the form again for the figure."
          - "Ops desk: \"I start a load form on the turn's id and type how many are travelling and what the holds weigh. All I expect back is 'received', as a human has to do the sums. After a coffee I check it for the trim. Signing is a different job.\""
  - by: representative
    about: loadsheet
    holds: id
    steps:
      - read; shows passenger count, hold weight, trim
      - action sign
      - by controller; holds turnaround.movement ref; action dispatch; of turnaround
    says:
      - "0930. Representative is sent loadsheet id, checks passenger count, hold weight, trim, signs it. Controller then radioed the movement ref (only that) and dispatches the turnaround."
    stories:
      - "0930. Carrier's rep is sent the id of the weight-and-balance form, checks heads on board, kilos in the belly and the balance figure, and puts her name to it. Ops desk then gets only the movement ref over the radio and logs the aircraft as gone."
      - "Ops desk: \"I send a turn on its way, parked to departed, with just our reference for the movement. That comes after the airline's person here has opened the load form by its id, looked at trim, how many are travelling and what the holds weigh, and signed it off. Captain keeps a paper copy.\""
  - by: controller
    about: turnaround
    holds: id
    steps:
      - action divert
    says:
      - "1040. Crosswind over limits. Controller diverts an inbound turnaround, going by its id."
    sides:
      - facts: turnaround.divert needs a reason
        says:
          - "Airport authority audit: no divert accepted with the reason blank."
          - "Reason mandatory (wx, medical, tech, whatever). Insurers chase us otherwise."
        stories:
          - "1040. Airport authority audit: from now on no flight gets logged as going to another airfield unless the why goes in with it, whoever's logging. Today's was crosswind. Ops desk had the inbound turn's id and recorded it as gone elsewhere."
          - "Ops desk: \"Fog, and the Dublin's landing at Leeds instead, so from the turn's id I mark it as not coming here. System must refuse that from anyone who leaves the explanation blank. Its crew went for breakfast.\""
      - says:
          - "Cause is the flight deck's business, we don't capture it."
          - "Single button. No why-box, no time for typing."
        stories:
          - "1040. Airport authority asked whether we log why a flight goes to another airfield. We don't and won't, that's the flight deck's business. Ops desk takes the inbound turn's id and records it as gone elsewhere, one press."
          - "Ops desk: \"The Dublin's landing at Leeds instead, so from the turn's id I mark it as not coming here. Half the time nobody tells us the cause, so there's no explanation to enter. Its crew went for breakfast.\""
  - by: controller
    about: turnaround
    holds: movement ref
    steps:
      - list delays.delay code; shows code, meaning; search
      - create delays; sets delay code, minutes
      - by representative; holds delays.id; read delays; shows minutes, delay code.meaning
      - action contest; of delays
    says:
      - "1115. Late push. Controller (movement ref only) keyword-searches the several hundred delay codes, seeing code + meaning, and books a delay on the turnaround: that delay code, minutes. Representative gets just the delay id, reads minutes + the code's meaning, contests it. As ever."
    stories:
      - "1115. Late push. Ops desk, with just the movement ref, types \"catering\" to hunt through the several hundred standard causes (code and what it stands for), then books the hold-up on the turn with that cause and how long. Carrier's rep gets only the hold-up's id, reads its length and what the cause stands for, and disputes it. Naturally."
      - "Station rep: \"You send me a delay's id, I see how much time was lost and the cause spelt out in words, and I formally object. I know how it's made: your ops desk has the movement's reference, word-searches that huge table of codes and their meanings, and pins one on my flight with the minutes.\" Desk remark is no part of this."
  - by: controller
    about: delay
    holds: id
    says:
      - "1140. Delay booked against wrong flight, my bad. Controller has the delay id."
    sides:
      - steps: delete
        says:
          - "Delete it, gone completely, or it haunts the punctuality stats."
          - "Needs scrubbing for real. No ghost row left over."
        stories:
          - "1140. Pinned 25 mins of lateness on the wrong flight, my bad. Ops desk needs to take such an entry, by its id, right out of the system. Merely striking it through is no good, the punctuality stats still count it."
          - "Ops desk: \"When I've booked a hold-up that never happened, I've got its id and I want no trace left, as if I'd never typed it. Legal wondered about keeping them and decided there's no need.\""
      - facts: delay is permanent
        steps: action void
        says:
          - "Void it. Delays are penalty-clause evidence, none ever comes off the books."
          - "Can only be voided: carriers' auditors expect every delay ever entered to still be there."
        stories:
          - "1140. Pinned 25 mins of lateness on the wrong flight, my bad. Those entries are evidence under the penalty clauses and not one ever leaves the system, so ops desk, by its id, strikes it through as null and it stays on file."
          - "Ops desk: \"When I've booked a hold-up that never happened, I've got its id and I annul it. I'd rather leave no trace, but Legal says every delay ever entered is kept for good. Nothing to do with the rep contesting one.\""
  - by: representative
    about: delay
    steps:
      - list; shows minutes, delay code.code, turnaround.flight number; filters status
    says:
      - "1300. Representative trawls own airline's delays, optionally one status only. Per row: minutes, delay code's code, turnaround's flight number."
    sides:
      - step 1: when pages
        says:
          - "Monthly review call goes 'everyone to screen 9 of 22'. Needs jump-to and an overall tally."
          - "Wants grand count up top and to leap straight to any numbered screenful."
        stories:
          - "1300. Monthly review call, head office says \"everyone go to the ninth screen of 22\", so the carrier's rep needs to hop straight there and see the overall tally. List is her airline's hold-ups, optionally just disputed ones or another state: how long, the cause's short code, which flight number."
          - "Station rep: \"For last quarter's lateness entries nothing new is arriving. Tell me how many there are and let me skip to any screenful. Each should give time lost, the two-digit code for the cause and the flight number, and I'll cut them by whether they stand, are contested or were voided.\""
      - step 1: when feed
        says:
          - "On snow days they pile in while she's thumbing down. Got same row thrice, missed another. Fix."
          - "Keeps loading more as he goes; arrivals at the head mustn't shuffle his place."
        stories:
          - "1300. Snow day, hold-ups piling in while the carrier's rep thumbs down her airline's list. Saw one row three times, missed another. Mustn't happen. She optionally keeps to disputed ones or another state, and reads how long, the cause's short code, which flight number."
          - "Station rep: \"I never skip to a particular screenful, I just carry on down our lateness entries, and new ones arriving mustn't lose my place. Each should give time lost, the two-digit code for the cause and the flight number, and I'll cut them by whether they stand, are contested or were voided.\""
  - by: representative
    about: turnaround
    holds: movement ref
    steps:
      - read; shows status, target time
    says:
      - "1345. Representative punches in a movement ref (has no more than that) for turnaround status + target time."
    sides:
      - step 1: when conceals
        says:
          - "Caught one fishing for a rival's unannounced charters. Other carrier's ref and made-up ref: identical brush-off."
          - "State flights go through us. Wrong-airline ref must give no hint there's a real movement behind it."
        stories:
          - "1345. Caught a carrier's rep trying movement refs in sequence to sniff out a rival's unannounced charters. He shouldn't be able to tell a real one from rubbish. Proper use: rep has just the ref of one of his own turns, and sees what stage it's at and when we're aiming to get it away."
          - "Station rep: \"I type your reference for the movement and get whether it's inbound, parked or gone, and your working target for departure. If a competitor types one of mine, I want them told exactly what they'd be told for one you never issued.\" Codeshare partners wanted a hint, refused."
      - step 1: when tells_forbidden
        says:
          - "Codeshare muddles daily. Must say 'partner airline's, not yours' vs 'ref doesn't exist'."
          - "Stop them phoning desk: real-but-other-carrier gets one message, mistyped gets another."
        stories:
          - "1345. Codeshare muddle again: carrier's rep tried the partner's movement ref, was told no such thing, panicked. Needs \"exists, not yours\" for that and something else for rubbish. With just the ref of one of his own turns, he sees what stage it's at and when we're aiming to get it away."
          - "Station rep: \"I type your reference for the movement and get whether it's inbound, parked or gone, and your working target for departure. Everyone can see who's on the apron, so no need to be coy: if it's a competitor's, say I'm not allowed, and if I've mistyped, say you never issued it.\""
  - by: loader
    about: turnaround
    holds: id
    steps:
      - create damage reports; sets description, picture
    says:
      - "1420. Belt truck kissed a cargo door. Loader, off the turnaround id, files damage report: description + uploaded picture."
      - "Any dent, any scrape: loader raises a damage report on the spot, picture uploaded, description typed. Handheld already has turnaround id."
    stories:
      - "1420. Belt truck kissed a cargo door. Ramp hand who was driving writes it up on the spot against the turn's id: what happened in his own words, plus a snap off the handheld. What it'll cost is for the insurers, not this form."
      - "\"I work the ramp. If I find a dent or a scrape on the aircraft, I want to file it from the handheld, which has that turn's id, with a photo and a few lines saying what I see. We used to tell the supervisor and hope.\""
  - by: supervisor
    about: damage report
    holds: id
    says:
      - "1500. Follow-up on the cargo door. Everyone's working from the damage report id."
    sides:
      - by: supervisor, accountant
        steps: read; shows description, insurer estimate
        says:
          - "Supervisor + accountant use the very same panel: description, insurer estimate."
          - "Description and insurer estimate, no difference whether accountant or supervisor is looking."
        stories:
          - "1500. Cargo door follow-up. Ramp duty boss and the person from Accounts sit at the very same screen, opened by the write-up's id, and both see what happened and what the underwriters reckon it'll cost. One screen for the two, please."
          - "From Accounts: \"The ramp supervisor and I should use one and the same viewer for a report of a dented aircraft. Either of us gives its id and gets the account of the incident and the insurance figure. The union once queried his seeing the money, then let it go.\""
      - facts: supervisor never reads damage report.insurer estimate
        steps:
          - read; shows description
          - by accountant; holds id; read; shows description, insurer estimate
        says:
          - "Supervisor reads description, is never to see an insurer estimate (union deal). Accountant reads description AND insurer estimate."
          - "Insurer estimate now off-limits to any supervisor, who gets description alone. Accountant pulls both."
        stories:
          - "1500. Cargo door follow-up. Union deal: no ramp duty boss is ever to see what the underwriters reckon a knock will cost. He opens the write-up by its id for what happened. Accounts, given the same id, gets what happened and that figure."
          - "From Accounts: \"With the id of a report of a dented aircraft, I read the account of the incident and the insurance figure. The ramp supervisor goes first, from that id, and reads the account alone; the money is kept from supervisors everywhere, lest it colour the discipline. Neither of us needs the picture.\""
  - by: supervisor
    about: crew
    holds: id
    steps:
      - list loaders; shows name, airside pass; when few
    says:
      - "1610. Muster. Supervisor has id of one of own crews, that's all, wants its loaders (eight at most): name, airside pass."
    sides:
      - step 1: shows medical limits; when one_trip
        says:
          - "Medical limits alongside each, lot in one pull. Tablet barely connects out on remote stands."
          - "Plus everyone's medical limits in that same hit, no per-head lookups in the rain."
        stories:
          - "1610. Muster out on the remote stands, where the tablet manages one request if you're lucky. Duty boss has the id of one of his gangs and needs, in that one pull, its hands (eight at most): what each is called, security badge number, and anything the doctor says they mustn't do."
          - "Ramp supervisor: \"From my team's id give me its six or so people, with name, airside permit and health restrictions like 'no lifting' all arriving together. I can't stand in the rain fetching each person separately. I know what shift they're on.\""
      - facts: supervisor never reads loader.medical limits
        says:
          - "Per HR, a loader's medical limits are no longer visible to supervisors, anywhere."
          - "Medical limits: occupational nurse only from today. Supervisors locked out of them."
        stories:
          - "1610. Muster. Per HR, what the doctor says a hand mustn't do is now closed to duty bosses, on every screen. Duty boss has the id of one of his gangs and gets its hands (eight at most): what each is called and security badge number."
          - "Ramp supervisor: \"From my team's id give me its six or so people, with name and airside permit. We used to get health restrictions like 'no lifting' alongside, but no supervisor may see those any more, ever; occupational health phones us instead.\""
  - by: supervisor
    about: defect
    holds: id
    says:
      - "1820. Stand 14 guidance lights fixed. Supervisor has the defect id."
    sides:
      - steps: action clear
        says:
          - "Clears it. Proper sign-off, one-way, only possible on a reported one."
          - "Must be formally cleared. Controlled step, can't be flipped back."
        stories:
          - "1820. Stand 14 guidance lights working again. Duty boss, with the id of the logged snag, signs it off as put right. That's a proper act: only possible on one still outstanding, and no undoing it."
          - "Ramp supervisor: \"When the airbridge is mended I take the id of the equipment problem and certify it fixed. The safety people rely on that, so it happens once, from reported, and isn't a dropdown to fiddle with. Old whiteboard's in the bin.\""
      - facts: defect.status is a free label
        steps: update; sets status
        says:
          - "Changes status to suit. Whiteboard magnet really, goes any way you like."
          - "Status is informal, no sequence to it. Just overtype."
        stories:
          - "1820. Stand 14 guidance lights working, then not, then working. Where a logged snag stands is just a whiteboard magnet to us. Duty boss, with its id, slides it to reported or cleared, either direction, as often as he likes."
          - "Ramp supervisor: \"When the airbridge plays up I take the id of the equipment problem and pick whatever state seems right from a dropdown. No rules on which follows which, for anybody. The safety people thought about a formal sign-off and didn't bother.\""
  - by: supervisor
    about: damage report
    steps:
      - list; shows description, turnaround.flight number; search
    says:
      - "1905. Dent found on walkround, old or new? Supervisor word-searches years of damage reports; hits show description + turnaround's flight number."
    sides:
      - facts: supervisor reads damage report if investigator_id == me
        says:
          - "Lawyers' instruction: damage report sealed from all supervisors bar its named investigator."
          - "Witness-tampering worry, so supervisor can only ever reach damage reports where they're the investigator."
        stories:
          - "1905. Dent on walkround, old or new? Duty boss types \"cargo door\" to hunt through years of write-ups of knocks to aircraft, seeing what happened and which flight number. Lawyers' rule: a duty boss can get at a write-up only if he's the one named to look into it, here or anywhere, so that's all he finds."
          - "Ramp supervisor: \"Each damage case is sealed from every supervisor but the one investigating it. Mine alone run to hundreds, so I want to look through them by any word, and get the account of the incident and the flight number for each hit. Pictures can stay out.\""
      - says:
          - "Must cover the lot regardless of investigator, that's how repeats get spotted."
          - "Open-book safety culture here. Other investigators' cases included."
        stories:
          - "1905. Dent on walkround, old or new? Lawyers floated limiting each duty boss to cases he's named to look into; dropped, as repeats would be missed. So he types \"cargo door\" to hunt through everybody's years of write-ups of knocks to aircraft, seeing what happened and which flight number."
          - "Ramp supervisor: \"I want to look through all the damage cases by any word, thousands of them, whoever did the investigating, and get the account of the incident and the flight number for each hit. Pictures can stay out.\""
  - by: accountant
    about: airline
    holds: designator
    steps:
      - read; shows name, handling rate
      - list turnarounds; shows flight number, handling charge; where status == 'departed'
    says:
      - "2200. Month end. Accountant starts with two-letter designator, nothing more. Reads airline name + handling rate, then that carrier's departed turnarounds only (thousands): flight number, handling charge."
    stories:
      - "2200. Month end. Accounts starts with a carrier's two letters, BA or whatever, and nothing more. Looks up its full name and the price agreed in its contract, then goes through only those of its visits that have actually left (thousands), each with flight no. and what we're billing for it."
      - "From the billing office: \"I invoice for turns that have flown out, so spare me inbound, parked and diverted. It's a very long list per airline, flight number and our fee for that turn. First I check what the airline's called and its agreed rate. All I have is its designator. Fuel's invoiced by someone else.\""
  - by: supervisor
    about: shift note
    steps:
      - create; sets text
      - by controller; holds id; read; shows text, written time
    says:
      - "2250. This log moves online too. Supervisor posts a shift note (text). Night controller is pinged its id, nothing else, reads text + written time."
    stories:
      - "2250. This book goes online too. Outgoing duty boss on the ramp posts a message for the next lot, just the words. Whoever has the ops desk overnight is pinged its id and opens it to see what it says and when it was jotted down."
      - "Night ops desk: \"I get an id and nothing else, and want to read the handover entry and the time it was made. The ramp supervisor types it before going home. Beats deciphering his biro, and nobody's asking me to countersign any more.\""
