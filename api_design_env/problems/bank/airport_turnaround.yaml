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
      - step 1: when no_retry_key
        says:
          - "Twin bookings no bother, desk spots them. Carriers' tools can't stamp a once-only tag on anything, so don't insist on one."
          - "Booked twice = no harm done. Do NOT require a de-dupe stamp, half the carriers have no means of making one."
  - by: controller
    about: turnaround
    steps:
      - list; shows flight number, status, airline.name; filters scheduled departure range; sort scheduled departure
    says:
      - "0530. Controller wants the big board: all turnarounds with scheduled departure between two chosen times, earliest departure first. Columns flight number / status / airline name. Runs to hundreds."
      - "Day plot for controller = turnarounds (lots), cut to a from-to window on scheduled departure and ordered on same. Needs airline name, flight number, status per line."
  - by: controller
    about: turnaround
    holds: movement ref
    steps:
      - list stand; shows stand number, airbridge; filters size; when few
      - update; sets stand
    says:
      - "0545. Controller has movement ref only. Brings up stands (we've just 28; stand number + airbridge y/n), cuts down by size, puts the turnaround on the chosen stand."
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
      - step 2: when one_by_one
        says:
          - "If catering's tick bounces, bags and water still count. Just say which bounced."
          - "Ticks are independent. Keep the good ones, flag each dud."
  - by: loader
    about: turnaround
    steps:
      - list; shows flight number, target time, stand.stand number; where status == 'parked'; when few
    says:
      - "0640. Crew room ask: loader wants just their crew's turnarounds now parked. Three or four max. Flight number, target time, stand number."
      - "Handheld home screen for a loader: own crew's turnarounds, parked ones only (never over four), giving stand number, flight number, target time."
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
      - step 1: when contended
        says:
          - "Relief controller stamped on my newer estimate with a ten-minute-old form. System should've thrown that out."
          - "Three of us juggle these in fog. Revision based on a value someone's since replaced: reject it."
  - by: representative
    about: turnaround
    holds: id
    steps:
      - create fuel orders; sets requested litres
      - by controller; holds fuel orders.id; list fuel orders.bowser; shows fleet number, litres aboard; when few
      - update fuel orders; sets bowser
    says:
      - "0730. Fuelling chain. Representative (has turnaround id) raises a fuel order, requested litres. Controller gets fuel order id only, eyeballs the six bowsers (fleet number, litres aboard), allocates a bowser to it."
  - by: bowser
    about: fuel order
    steps:
      - watch
      - read; shows requested litres
    says:
      - "0745. Bowser must pick up on fuel orders of its own as they appear or change, then pull requested litres."
    sides:
      - step 1: when push
        says:
          - "New cab units take incoming calls on apron 5G. Fuel farm wants us hailing the truck instantly."
          - "Each truck has own reachable URL now. Shout to it straight off, don't leave it asking."
      - step 1: when poll
        says:
          - "Cab modem is dial-out only. Wakes each minute, asks 'anything fresh since my last?'"
          - "No way to hail a truck from our end. It'll have to check in repeatedly for updates it's missed."
  - by: bowser
    about: fuel order
    holds: id
    steps:
      - create uplifts; sets metered litres, density; when retried
      - action fulfil
      - by representative; holds id; list uplifts; shows metered litres, density; when few
    says:
      - "0810. Hose off. Bowser, knowing fuel order id, logs an uplift (metered litres, density) then fulfils the order. Signal dies under the wing so uplift message gets repeated: carrier must NOT be billed for both. Representative, same id only, then views its one or two uplifts, both figures."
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
      - step 1: when bookmark
        says:
          - "Code's only a job label. Chit barcode is a plain link containing it, scanner just opens that."
          - "Not sensitive. Cab browser wants a reloadable address with the code right in it."
  - by: bowser
    about: bowser
    steps:
      - update; sets litres aboard; when never_reads
    says:
      - "0840. Tank gauge on each bowser reports litres aboard onto the truck's own record. Gauge is talk-only, can't query us."
      - "Reminder: bowser overwrites own litres aboard every few mins. Sender has no receive side, so no fetching beforehand."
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
      - step 1: when later
        then: read loadsheets; shows trim
        says:
          - "Worked by central load control in Prague, 5-8 mins. Hand it in, look again after."
          - "Balance engine grinds for minutes. Take the job now, desk goes back for the number."
  - by: representative
    about: loadsheet
    holds: id
    steps:
      - read; shows passenger count, hold weight, trim
      - action sign
      - by controller; holds turnaround.movement ref; action dispatch; of turnaround
    says:
      - "0930. Representative is sent loadsheet id, checks passenger count, hold weight, trim, signs it. Controller then radioed the movement ref (only that) and dispatches the turnaround."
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
      - says:
          - "Cause is the flight deck's business, we don't capture it."
          - "Single button. No why-box, no time for typing."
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
      - facts: delay is permanent
        steps: action void
        says:
          - "Void it. Delays are penalty-clause evidence, none ever comes off the books."
          - "Can only be voided: carriers' auditors expect every delay ever entered to still be there."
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
      - step 1: when feed
        says:
          - "On snow days they pile in while she's thumbing down. Got same row thrice, missed another. Fix."
          - "Keeps loading more as he goes; arrivals at the head mustn't shuffle his place."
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
      - step 1: when tells_forbidden
        says:
          - "Codeshare muddles daily. Must say 'partner airline's, not yours' vs 'ref doesn't exist'."
          - "Stop them phoning desk: real-but-other-carrier gets one message, mistyped gets another."
  - by: loader
    about: turnaround
    holds: id
    steps:
      - create damage reports; sets description, picture
    says:
      - "1420. Belt truck kissed a cargo door. Loader, off the turnaround id, files damage report: description + uploaded picture."
      - "Any dent, any scrape: loader raises a damage report on the spot, picture uploaded, description typed. Handheld already has turnaround id."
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
      - facts: supervisor never reads damage report.insurer estimate
        steps:
          - read; shows description
          - by accountant; holds id; read; shows description, insurer estimate
        says:
          - "Supervisor reads description, is never to see an insurer estimate (union deal). Accountant reads description AND insurer estimate."
          - "Insurer estimate now off-limits to any supervisor, who gets description alone. Accountant pulls both."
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
      - facts: supervisor never reads loader.medical limits
        says:
          - "Per HR, a loader's medical limits are no longer visible to supervisors, anywhere."
          - "Medical limits: occupational nurse only from today. Supervisors locked out of them."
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
      - facts: defect.status is a free label
        steps: update; sets status
        says:
          - "Changes status to suit. Whiteboard magnet really, goes any way you like."
          - "Status is informal, no sequence to it. Just overtype."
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
      - says:
          - "Must cover the lot regardless of investigator, that's how repeats get spotted."
          - "Open-book safety culture here. Other investigators' cases included."
  - by: accountant
    about: airline
    holds: designator
    steps:
      - read; shows name, handling rate
      - list turnarounds; shows flight number, handling charge; where status == 'departed'
    says:
      - "2200. Month end. Accountant starts with two-letter designator, nothing more. Reads airline name + handling rate, then that carrier's departed turnarounds only (thousands): flight number, handling charge."
  - by: supervisor
    about: shift note
    steps:
      - create; sets text
      - by controller; holds id; read; shows text, written time
    says:
      - "2250. This log moves online too. Supervisor posts a shift note (text). Night controller is pinged its id, nothing else, reads text + written time."
