version: 3
world: warehouse_picking
revision: 1
split: train
brief:
  - "Work study of the Daventry shed of Stowell Logistics, which stores and ships goods for many merchants. Elements were timed by stopwatch over ten shifts; the recommended method for each is to be built into the warehouse system."
  - "Stowell Logistics fulfils other companies' orders from one shared building. An industrial engineer broke the work into timed elements, and the new system must support each as observed."
model:
  merchant:
    fields:
      name: required
      pick fee: money, label tariff
  article:
    fields:
      merchant: link, required
      sku: required, unique
      description: required
      unit weight: number
      declared value: money
      handling diagram: binary, bulky
  zone:
    fields:
      name: required
      climate: ambient|chilled|caged
  bin:
    fields:
      zone: link, required
      article: link
      location code: required, unique
      units on hand: integer
    transitions:
      block: usable -> blocked
  picker:
    fields:
      zone: link, required
      name: required
      units per hour: number, server, label performance
  supervisor:
    fields:
      zone: link, required
      name: required
  consignment:
    permanent: true
    fields:
      merchant: link, required
      recipient: required, label consumer
      destination: required, label consumer
      cutoff time: datetime, required
      parcel number: unique, server
      gross weight: number
    transitions:
      pack: open -> packed
      load: packed -> loaded
      recall: open|packed -> recalled
  consignment line:
    fields:
      consignment: link, required
      article: link, required
      units: integer, required
  wave:
    fields:
      zone: link, required
      start time: datetime, required
      walking distance: number, server
  pick task:
    fields:
      bin: link, required
      consignment: link, required
      picker: link
      units: integer, required
      walk sequence: integer, server
      urgent: boolean
    transitions:
      confirm: queued -> picked
      skip: queued -> skipped
  stock count:
    fields:
      bin: link, required
      counted units: integer, required
      variance: integer, server
    transitions:
      approve: entered -> approved
  movement:
    permanent: true
    fields:
      article: link, required
      units: integer, required
      cause: receipt|pick|damage|return, required
      booked time: datetime, server
  inbound pallet:
    fields:
      merchant: link, required
      licence plate: unique, server
      arrival date: date, required
      carton total: integer, required
    transitions:
      unload: expected -> unloaded
  tote:
    fields:
      tag: required, unique
      colour: grey|blue|red
    transitions:
      retire: circulating -> retired, hides it
  hazard:
    fields:
      zone: link, required
      observation: required
    transitions:
      clear: reported -> cleared
  gate pass:
    fields:
      pass code: required, unique
      haulier: required
      dock door: integer
roles:
  picker:
    rules:
      reads pick task if picker_id == me: "The handset releases a pick task only to the picker it is allotted to."
      reads bin, hazard if zone_id == me.zone_id or zone.climate in ['ambient', 'chilled']; reads stock count via bin: "Bins and hazards in a caged zone are restricted to pickers of that zone, those of any other climate being open to all; stock counts follow their bin."
      never reads consumer, tariff: "Consumer and tariff fields play no part in picking and are suppressed."
      never writes stock count.approve: "The operative who counts does not approve a stock count."
  supervisor:
    says: "One per zone per shift."
    rules:
      reads picker, wave if zone_id == me.zone_id: "Span of control: pickers and waves of the supervisor's own zone, no others."
      writes bin if zone_id == me.zone_id: "A bin is altered only by a supervisor of its zone."
      never reads tariff: "Tariff fields are not issued to the floor."
  packer:
    rules:
      never reads tariff, performance: "Benches display neither tariff nor performance fields."
  dock hand:
    rules:
      never reads tariff, performance, consumer: "Tariff, performance and consumer fields are excluded at the doors."
  merchant:
    rules:
      reads merchant if id == me; reads article, consignment, inbound pallet if merchant_id == me; reads consignment line via consignment; reads movement via article: "Client segregation: a merchant is shown its own merchant record, articles, consignments and inbound pallets, with the consignment lines and movements thereof, and nothing of a neighbour's."
      never reads picker, pick task, wave, bin: "Pickers, pick tasks, waves and bins are shop-floor matters closed to clients."
journeys:
  - by: picker
    about: pick task
    steps:
      - list; shows units, bin.location code; where status == 'queued' and bin.zone_id == me.zone_id; sort walk sequence ascending; when few
    says:
      - "Element 1, obtain work (0.41 min). Picker calls up their pick tasks, solely those queued at bins in their own zone, 30 at the outside, in walk sequence order, reading units and bin location code."
    stories:
      - "Element 1, obtain work (0.41 min). The operative who fetches stock calls up those of their jobs that are still waiting and lie at shelf positions in their own area; never above 30, so one screen. Jobs come in the order they are to be walked, each giving how many to take and the position's printed label."
      - "Subject 4, collecting goods from the racks, doubled back eleven times an hour using paper lists. Handset should present her outstanding picks in route order, leaving out any done, skipped or at a bin outside her own zone. Two dozen or so at most. She reads the shelf's address and the quantity. Urgent is not shown here."
  - by: picker
    about: pick task
    holds: id
    steps:
      - action confirm; when tells_conflict
    says:
      - "Element 3, confirm pick (0.06 min). Picker confirms the pick task whose id is on the handset. Idle time arises because 'no such task' and 'no longer queued' sound alike; separate them."
    stories:
      - "Element 3 (0.06 min). Having taken the goods, the operative who fetches stock marks the job as done, by the id on the handset. One beep at present serves both for \"no job with that id\" and \"this job is no longer waiting\", and 2 min go on finding out which. Give them different signals."
      - "Idle time, aisle 14: subject could not tell whether his pick was unknown to the system or had already been completed or passed over. The two refusals need to differ. The operation itself is the order picker reporting, with only the task's id, that the items are now picked."
  - by: picker
    about: pick task
    holds: id
    steps:
      - action skip
    says:
      - "Element 4, occasional (1 cycle in 60). Goods not to hand; picker skips the pick task by its id."
    sides:
      - facts: pick task.skip needs a reason
        says: ["Chasing causes afterwards costs 7 min, so a reason is made obligatory at the point of skipping.", "Method change: the skip is not accepted until a reason is entered."]
        stories:
          - "Element 4, occasional (1 cycle in 60). Shelf is bare, so the operative who fetches stock passes over the job, by its id. Tracing the cause next day costs 7 min; under the revised method no job is ever passed over without a stated cause."
          - "An explanation, keyed on the spot, is to be a condition of leaving any pick undone. Observed case: carton crushed, order picker has the task's id on the handset, sets it aside as not picked and types why. The supervisor was elsewhere and is not needed."
      - says: ["Keying an explanation added 0.3 min and yielded nothing. Eliminated.", "Single keystroke; gloved operatives are asked for no cause."]
        stories:
          - "Element 4, occasional (1 cycle in 60). Shelf is bare, so the operative who fetches stock passes over the job, by its id. Stating a cause was timed at 0.3 min in gloves and nobody read the answers; under the revised method none is asked for."
          - "One keypress, no explanation. Observed case: carton crushed, order picker has the task's id on the handset, sets it aside as not picked and walks on. A menu of excuses was trialled in week 2 and withdrawn."
  - by: picker
    about: bin
    holds: location code
    steps:
      - read; shows units on hand, article.description
    says:
      - "Element 5, identify contents (0.12 min). From the scanned location code alone, picker reads the bin's units on hand and its article's description."
    sides:
      - step 1: shows article.declared value; when one_trip
        says: ["Article's declared value is wanted too. Each radio exchange between racks costs 4 s; allow exactly one.", "Include the article's declared value, and hold the element to a single transmission."]
        stories:
          - "Element 5 (0.12 min). Each radio exchange between the racks costs 4 s, so allow exactly one. The operative who fetches stock scans the label on a shelf position, having nothing else, and sees how many are there, what the goods are in words, and what their owner says one is worth."
          - "Order picker needs a product's stated worth, to know if it goes in a sealed tote, along with its wording and the quantity in the bin. Sole input is the bin's location barcode. Screen was seen filling in two instalments as signal came and went; everything is to arrive in a single answer."
      - facts: picker never reads article.declared value
        says: ["Shrinkage tracked price, so an article's declared value is concealed from pickers at all times.", "Security stipulates that pickers never be shown declared value for any article."]
        stories:
          - "Element 5 (0.12 min). The operative who fetches stock scans the label on a shelf position, having nothing else, and sees how many are there and what the goods are in words. Losses rose in step with price, so what an owner says its goods are worth is kept from these operatives on every screen."
          - "Security's standing rule is that no order picker ever learns any product's stated worth; the old handset displayed it. From a bin's location barcode, the sole input, the picker gets the product's wording and the quantity in the bin."
  - by: picker
    about: bin
    holds: id
    steps:
      - create stock counts; sets counted units
      - by supervisor; holds stock counts.id; read stock counts; shows counted units, variance
      - action approve; of stock counts
    says:
      - "Element 7, two-man chart. Picker, prompted with a bin id, enters a new stock count of counted units. Supervisor receives just the count's id, inspects counted units and variance, approves. Walking eliminated: 210 m."
    stories:
      - "Element 7, two-man chart. The operative who fetches stock is prompted with a shelf position's id, tallies what is there and enters the number found as a new tally. A shift leader receives just that tally's id, looks at the number found and how far it is from the book figure, and signs it off. Walking saved: 210 m."
      - "Shift leader now crosses the shed to countersign cycle-check sheets. Instead she is to get the check's id alone, see the discrepancy and the quantity actually seen, and accept it. The check is raised beforehand by an order picker, who starts from the bin's id and keys that quantity. Nobody edits units on hand in this element."
  - by: picker
    about: hazard
    steps:
      - create; sets observation
    says:
      - "Foreign element (9 min lost finding the book). Picker should report a hazard for their own zone on the spot, entering an observation."
    stories:
      - "Foreign element: oil on the floor, 9 min lost finding the accident book. The operative who fetches stock should log a new danger in their own area from the handset, writing down only what they saw."
      - "Subject 11, an order picker, walked past a bent rack upright three times because telling the supervisor meant leaving the aisle. Provide for raising a safety concern on the spot. It belongs to the zone he works in, and his input is a line describing it."
  - by: supervisor
    about: hazard
    holds: id
    says:
      - "Spill mopped, 3.5 min. Supervisor returns to the hazard by id."
    sides:
      - steps: action clear
        says: ["Clearing it is a controlled safety operation, valid only on one still reported.", "It is then cleared: a statutory sign-off, performed once and not reversible."]
        stories:
          - "Spill mopped, 3.5 min. A shift leader, with the id of the logged danger, declares it dealt with. The insurers treat this as a controlled act: it applies only to one still outstanding, and is not reversed."
          - "Signing off a safety concern as made safe is a formal step, once per concern, and the system is to refuse it from any state but reported. Performed by whoever is in charge of the zone, from the concern's id, 0.2 min. The observation is left as written."
      - facts: hazard.status is a free label
        steps: update; sets status
        says: ["Status was seen being toggled both ways as a mere memo; leave it freely settable.", "Sets its status as convenient. No sequence was observed and none is required."]
        stories:
          - "Spill mopped, 3.5 min. A shift leader, with the id of the logged danger, changes its marker to cleared; the roof dripped again and she changed it back. On all such entries the marker is a memo with no rules of sequence, and should stay one."
          - "Whoever is in charge of the zone edits the state shown on a safety concern, from its id, to whichever value suits, 0.2 min. A one-way sign-off was considered and rejected: the legal record is the paper book, and this is a mere tag, settable in any order."
  - by: supervisor
    about: wave
    steps:
      - create; sets start time; shows walking distance
    says:
      - "Element 10, plan. Supervisor creates a wave for their zone with a start time, and notes its walking distance."
    sides:
      - step 1: when later
        then: read; shows walking distance
        says: ["Route optimisation is machine time, mean 14 min; supervisor does other work and looks back.", "Solver runs unattended for a quarter-hour. Standing over it is waste, so the figure is picked up afterwards."]
        stories:
          - "Element 10, plan. The shift leader sets up a new wave of picking for their area, saying when it begins, and wants to know how far people will have to walk. Route-finding is machine time, mean 14 min, during which the leader does other work and then looks the wave up for the figure."
          - "Subject stood 14 min at a spinning screen; avoidable delay. When whoever runs the zone launches a wave, entering its kick-off time, the system should take it and let him go. The metres to be covered on foot are worked out in the background and he reads them off the wave on his next pass."
      - step 1: when at_once
        says: ["Machine time is too short to clock; the figure appears in the same exchange.", "A return visit for the figure would be a wasted motion. It comes with the confirmation."]
        stories:
          - "Element 10, plan. The shift leader sets up a new wave of picking for their area, saying when it begins, and wants to know how far people will have to walk. Route-finding was too quick to clock, so the figure is to be in the response, with no second visit."
          - "The old optimiser ran 14 min and had to be revisited; its replacement is instantaneous. Whoever runs the zone launches a wave, entering its kick-off time, and the same exchange gives the metres to be covered on foot."
  - by: supervisor
    about: pick task
    holds: id
    steps:
      - list picker; shows name, units per hour; when few
      - update; sets picker
      - by picker; holds id; read; shows units, urgent
    says:
      - "Element 11, rebalance (1.9 min). Starting with a pick task's id, supervisor views the zone's dozen pickers (name, units per hour) and sets one as its picker. That picker, buzzed the id, reads units and urgent."
    stories:
      - "Element 11, rebalance (1.9 min). Starting from the id of one fetching job, the shift leader views the area's operatives, a dozen at most, by name and how fast they work, and gives the job to one of them. That operative is buzzed only the id, and reads how many to take and whether it is a rush."
      - "An order picker's handset receives a task id, no more; he opens it for the quantity and the rush flag. Preceding element: whoever runs the zone, holding that id, looked over her crew (12, one screen; name, hourly pick rate) and reassigned the task to him. Currently done by shouting."
  - by: supervisor
    about: consignment
    holds: parcel number
    steps:
      - list pick tasks; shows units, urgent; when few
      - update pick tasks; sets urgent
    says:
      - "Element 12, expedite. Given only a parcel number, supervisor lists the consignment's few pick tasks (units, urgent) and sets urgent on several; at present 0.2 min apiece."
    sides:
      - step 2: when all_or_nothing
        says: ["Rushing part of a parcel gains nothing, so the group takes effect entire or is rejected entire.", "Treat as one indivisible motion; any reject voids the set."]
        stories:
          - "Element 12, expedite. Given only the number on a shipment's label, the shift leader sees its fetching jobs (under ten; how many to take, whether a rush) and flags several as a rush. The box cannot leave until all arrive, so if one flag will not take, none should."
          - "Half-hurried orders block the bench, so the change is to hold for the whole selection or for no part of it. The change: whoever runs the zone switches on top priority for several of an order's picks, chosen from its short list (eight at most; quantity, priority flag), reached from the parcel number alone."
      - step 2: when one_by_one
        says: ["A reject must not cause rework of the good ones; indicate it and let the others stand.", "Partial yield is acceptable where each task's outcome is signalled."]
        stories:
          - "Element 12, expedite. Given only the number on a shipment's label, the shift leader sees its fetching jobs (under ten; how many to take, whether a rush) and flags several as a rush. Every minute gained helps, so if one flag will not take, the rest stand and the leader is shown which."
          - "Rework observed: one reject made the subject redo five good entries. Each is to succeed or fail separately, with its own result. The entries: whoever runs the zone switches on top priority for several of an order's picks, chosen from its short list (eight at most; quantity, priority flag), reached from the parcel number alone."
  - by: supervisor
    about: bin
    holds: id
    steps:
      - update; sets units on hand
    says:
      - "Element 13, correct balance (0.5 min). Supervisor overwrites units on hand, working from the bin's id."
    sides:
      - step 1: when contended
        says: ["In 6 of 40 observations the other shift had amended it meanwhile. Such entries are to be thrown out.", "Interference noted at handover: an entry made from an out-of-date display must fail."]
        stories:
          - "Element 13, correct balance (0.5 min). The shift leader keys a new figure for how many a shelf position holds, going by its id. In 6 of 40 observations the other shift had changed that position between her looking and her keying, and their work was lost. Those six should have been rejected."
          - "At handover two people in charge of the zone often have the same bin on screen. Either may put its stock level right, from the bin's id, but the slower one, whose screen is by then out of date, is to be refused and made to look again. No stock count is raised."
      - step 1: when never_reads
        says: ["Input is by counting scale, an instrument that emits readings and takes nothing in.", "The ring scanner used has no display or download; a preliminary look-up is physically impossible."]
        stories:
          - "Element 13, correct balance (0.5 min). A counting scale, logged in as the shift leader, sends how many a shelf position holds, against the position's id. The instrument has an output lead only. It cannot find out what the record said before, and its figure is to be accepted without that."
          - "Whoever is in charge of the zone puts a bin's stock level right by speaking the bin's id and the quantity into a headset, which relays and retrieves nothing. Checking first for the other shift's changes was proposed; it cannot be done on this equipment and is not required."
  - by: supervisor
    about: bin
    steps:
      - list; shows location code, units on hand; sort units on hand
    says:
      - "Element 14, spot empties (11 min on foot). Instead, supervisor lists bins, several thousand, ranked by units on hand, displaying that and location code."
    sides:
      - facts: supervisor reads bin if zone_id == me.zone_id
        says: ["Under the revised method, supervisors lose all sight of bins outside their own zone.", "Cage audit finding: a supervisor's access to bins, for any element, is cut to their zone."]
        stories:
          - "Element 14, spot empties (11 min on foot). Instead, the shift leader lists shelf positions, several thousand, ranked by how many each holds, with that figure and the printed label. Leaders were seen raiding each other's stock, so from now on none can see any position outside their own area, on any screen."
          - "General restriction: a person in charge of a zone has sight of that zone's bins and no others. Within it, some 3,000, he is to get them in order of stock level, reading the shelf address and the level, so as to call replenishment by radio as now."
      - says: ["Replenishment trucks are pooled, so the listing spans every zone.", "Whole building, since the shortage is usually in somebody else's aisle."]
        stories:
          - "Element 14, spot empties (11 min on foot). Instead, the shift leader lists shelf positions, several thousand, ranked by how many each holds, with that figure and the printed label. One truck tops up the whole shed, so other leaders' areas are included with their own."
          - "Limiting each person in charge to their own zone's bins was considered, and dropped as they cover each other's breaks. He is to get all 20,000 in the building in order of stock level, reading the shelf address and the level."
  - by: supervisor
    about: tote
    holds: tag
    says:
      - "Cracked tote jams the conveyor (delay 6 min). Supervisor has only its tag."
    sides:
      - steps: delete
        says: ["Tote goes in the skip and its record is deleted likewise.", "Dead records lengthen every search; delete it beyond recovery."]
        stories:
          - "Cracked plastic tote jams the conveyor (delay 6 min). The shift leader has only the code on the label stuck to it. It goes for recycling, and its entry is to be removed from the system just as completely."
          - "Dead totes lingering in the file lengthen every look-up, and we own them, so nobody needs the history. Whoever runs the zone scans a broken one's tag, the only identifier to hand, and erases the record. Colour is immaterial."
      - facts: tote is permanent
        steps: action retire
        says: ["Retire it. Totes are leased, and no tote record may be struck off.", "It is retired, the asset register keeping every tote in perpetuity."]
        stories:
          - "Cracked plastic tote jams the conveyor (delay 6 min). The shift leader has only the code on the label stuck to it, and takes it out of circulation. These crates are leased and the lessor audits every one ever issued, so no crate's entry may be removed."
          - "Tote records are kept for good, broken or not; the old system let them be erased and we paid for 300 \"missing\". Whoever runs the zone scans a split one's tag, the only identifier to hand, and marks its working life as over."
  - by: packer
    about: consignment
    holds: parcel number
    steps:
      - list consignment lines; shows units, article.description; when few
      - action pack
      - by dock hand; holds parcel number; action load
    says:
      - "Flow process chart, bench to trailer (4.2 min). Packer scans the parcel number, sole input, checks the consignment lines (under ten; units, article description) and packs the consignment. Dock hand scans the same number and loads it."
    stories:
      - "Flow chart, bench to trailer (4.2 min). The operative at the packing bench scans the number on a shipment's label, sole input, checks what should be in the box (under ten lines; how many, and the goods in words), and records it as boxed up. The loading-bay worker scans the same number and records it as on the lorry."
      - "At the doors, a man with only the parcel number books the order onto the trailer. One station earlier, the person who boxes orders, also from that number alone, has read its contents (nine lines at most: product wording, quantity) and declared it sealed and ready. Weighing is timed separately."
  - by: packer
    about: consignment
    holds: id
    steps:
      - update; sets gross weight
    says:
      - "Element 21, weigh (0.09 min). Packer records gross weight to the consignment id shown at the bench."
    stories:
      - "Element 21 (0.09 min). The operative at the packing bench puts the finished box on the scale and enters what the whole thing weighs against the shipment's id, already shown at the bench."
      - "Kilos are at present pencilled on the carton and keyed that evening by a clerk. Recommended: the person who boxes the order records its all-in weight, packaging included, directly on the order, by its id. Unit weight of the articles is a different figure and stays as it is."
  - by: packer
    about: article
    holds: sku
    steps:
      - read; shows description, handling diagram
    says:
      - "Element 22, fragile goods. Hunting the ring binder takes 2.3 min. Packer should enter only the SKU and get the article's description and handling diagram."
    stories:
      - "Element 22, fragile goods. Hunting through the ring binder takes 2.3 min. The operative at the packing bench should enter the product's stock code, having nothing else, and get what it is in words and the drawing of how to handle it."
      - "Subject boxing up glassware guessed at the wrapping, 3 breakages in 50. From the SKU alone, whoever does the boxing is to see the picture showing how the item should be treated, with its written particulars. Declared value is of no use here."
  - by: dock hand
    about: gate pass
    holds: pass code
    steps:
      - read; shows haulier, dock door
    says:
      - "Element 30, direct vehicle (1.1 min). Driver offers a pass code and nothing else; dock hand reads the gate pass's haulier and dock door."
    sides:
      - step 1: when bookmark
        says: ["Code is displayed in the windscreen anyway. A scannable link containing it saves eleven keystrokes.", "No security value attaches to it; the yard tablet should reopen the view from a stored address."]
        stories:
          - "Element 30, direct vehicle (1.1 min). The driver offers only the code on his entry permit; the loading-bay worker sees which transport firm it is and which bay to use. The code is on show in the windscreen anyway, so print it inside a link that any phone camera can open. Saves eleven keystrokes."
          - "Dock hands reopen the same lorry's gate pass four or five times a visit, and would keep it as a saved address with the pass code in it, that code being all they have. It opens no barrier and needs no hiding. They read the door allotted and the carrier's name."
      - facts: gate pass.pass code is secret
        says: ["The pass code also lifts the barrier, and must leave no trace in address logs.", "A trailer was stolen with a pass code found in browser history. Classify it with keys."]
        stories:
          - "Element 30, direct vehicle (1.1 min). The driver offers only the code on his entry permit; the loading-bay worker sees which transport firm it is and which bay to use. That code also lifts the barrier, so throughout the system it is to be treated as a key, and kept out of anything that logs addresses."
          - "A scannable link was costed and rejected: a trailer was stolen using a pass code taken from a browser's history, and no such code may now appear in an address or on a screen. Dock hands type it, having nothing else, and read from the lorry's gate pass the door allotted and the carrier's name."
  - by: dock hand
    about: article
    holds: sku
    steps:
      - create movements; sets units, cause
    says:
      - "Element 31, book in (0.25 min). Carton gives only the SKU; dock hand creates a movement for that article with units and cause."
    sides:
      - step 1: when retried
        says: ["Dead spot at door 9 triggers automatic re-sends. Stock must rise once regardless.", "3% of transmissions are repeated by the gun, each at present inflating stock. To be prevented."]
        stories:
          - "Element 31, book in (0.25 min). The carton bears only the product's stock code. The loading-bay worker records a stock change for that product: how many, and why (a receipt, usually). At door 9 the signal drops and the gun sends again by itself; 48 received must not become 96."
          - "Phantom stock was traced to scanners repeating an unacknowledged entry. The system is to recognise such a repeat and post it once. The entry is made by whoever works the doors, from a SKU alone: a new line in that item's stock ledger, with the kind of event and the quantity."
      - step 1: when no_retry_key
        says: ["Nightly reconciliation absorbs repeats, and the guns' fixed firmware cannot serialise attempts. Require nothing of the kind.", "Repeats wash out at no labour cost; adding a unique stamp per send is beyond the equipment."]
        stories:
          - "Element 31, book in (0.25 min). The carton bears only the product's stock code. The loading-bay worker records a stock change for that product: how many, and why (a receipt, usually). The guns' firmware is fixed and cannot number its attempts, so that must not be demanded; the nightly reconciliation catches any repeat."
          - "A unique marker per transmission was proposed, and dropped because the scanners cannot produce one and repeats are weeded out overnight. The entry is made by whoever works the doors, from a SKU alone: a new line in that item's stock ledger, with the kind of event and the quantity."
  - by: merchant
    about: inbound pallet
    steps:
      - create; sets arrival date, carton total; shows licence plate
      - by dock hand; holds licence plate; read; shows carton total, merchant.name
      - action unload
    says:
      - "Unannounced freight waits 47 min. Proposed: merchant registers an inbound pallet (arrival date, carton total) and obtains its licence plate. Dock hand, from that plate only, sees carton total and merchant name, then unloads."
    stories:
      - "Unannounced freight waits 47 min. Proposed: the client whose goods they are gives notice of an incoming pallet, with the day it will come and how many boxes are on it, and is given the identifying number to stick on it. The loading-bay worker, from that number only, sees the box count and the client's name, then records it as taken off the lorry."
      - "Whoever works the doors scans a pallet's licence plate, sole input, reads whose it is by name and the number of cartons, and books it off the vehicle. For this the company that owns the stock must have pre-advised the pallet, stating number of cartons and day due, and received the plate in return. Gate passes are a separate element."
  - by: merchant
    about: consignment
    holds: consignment lines.article.id
    steps:
      - create; sets recipient, destination, cutoff time; with consignment lines (article, units)
    says:
      - "Clerical re-keying, 2.8 min per order, is abolished. Merchant, knowing its article ids, submits a consignment whole: recipient, destination, cutoff time and consignment lines (article, units)."
    stories:
      - "Clerical re-keying, 2.8 min per order, is abolished. The client whose goods we hold knows its products' ids, and sends a new shipment whole: who it is for, where it is going, the latest moment it may leave, and every line, each with which product and how many."
      - "Orders sent as a header first and contents afterwards were seen being picked half-complete. The selling company is to lodge an outgoing order in one transmission, with its contents (item, by an id it already has, and quantity), the despatch deadline, the delivery address and the addressee. Gross weight is not known at this point."
  - by: merchant
    about: consignment
    holds: parcel number
    steps:
      - read; shows status, gross weight
    says:
      - "Interruptions: 31 calls a shift. Merchant should self-serve a consignment's status and gross weight from the bare parcel number."
    sides:
      - step 1: when conceals
        says: ["Numbers run consecutively, so another client's has to be indistinguishable from an unused one.", "Competitors share the shed; no response may betray that a number is someone else's."]
        stories:
          - "Interruptions: 31 calls a shift. The client whose goods we ship should look up for itself, from only the number on a shipment's label, how far along it is and what the whole box weighs. Numbers run consecutively and rivals share the shed, so a neighbour's number must answer just as an unused one does."
          - "One selling company estimated a competitor's volume by trying parcel numbers and noting which were refused rather than unknown. That difference is to vanish. For its own orders, the bare number gives the all-in weight and the stage reached."
      - step 1: when tells_forbidden
        says: ["Half the calls are from sister brands on the wrong login. Signal 'other client' apart from 'unknown'.", "Enquiry is only eliminated if a mis-key and another merchant's parcel give different results."]
        stories:
          - "Interruptions: 31 calls a shift. The client whose goods we ship should look up for itself, from only the number on a shipment's label, how far along it is and what the whole box weighs. Half the calls are sister brands on the wrong login, so a neighbour's number must answer differently from an unused one."
          - "Told merely \"not found\", a selling company rings the office (4 min). It should be told either that the parcel number is another account's or that there is no such number; nobody minds that being known. For its own orders, the bare number gives the all-in weight and the stage reached."
  - by: merchant
    about: consignment
    steps:
      - watch; for changed
      - read; shows status, parcel number
    says:
      - "Emailing the despatch sheet occupies a clerk 50 min daily. Merchant's shop software is instead to detect changed consignments and read status and parcel number."
    sides:
      - step 1: when push
        says: ["Permitted delay is 2 s, the warehouse initiating contact with their server.", "We signal them on occurrence; repeated asking is classed as waste."]
        stories:
          - "E-mailing the despatch sheet occupies a clerk 50 min daily. Instead, the client's shop software is to leave us an address, which we call within 2 s of any of its shipments being added or changed. It then reads how far along that shipment is and the number on its label."
          - "The selling company's system reads an outgoing order's tracking number and stage each time the order changes. Having it ask repeatedly was measured at 98% wasted enquiries; the warehouse is to make the first move, notifying their server as each change occurs."
      - step 1: when poll
        says: ["Their software admits no incoming signal and samples for changes on a ten-minute cycle.", "Merchants' desktops are unreachable from here; they draw whatever has changed since the previous draw."]
        stories:
          - "E-mailing the despatch sheet occupies a clerk 50 min daily. Instead, the client's shop software, which can take no incoming call, is to ask every ten minutes which of its shipments were added or changed since the previous asking. It then reads how far along each is and the number on its label."
          - "The selling company's system reads an outgoing order's tracking number and stage each time the order changes. Notifying their server was examined, but there is no server, only a desktop program. It makes the first move, on a timer, and collects what has altered since its last cycle."
  - by: merchant
    about: article
    holds: id
    steps:
      - list movements; shows units, cause, booked time; filters cause
    says:
      - "Stock query (18 min by phone). With the article's id, merchant traces its movements, limited to one cause, showing units, cause and booked time."
    sides:
      - step 1: when feed
        says: ["Fast movers gain 20 rows a minute during reading; position must hold, with no row seen twice.", "Reading is continuous and so is booking. New rows may not displace the reader."]
        stories:
          - "Stock query (18 min by phone). With a product's id, the client that owns it traces its ins and outs, keeping to one kind, such as damage, and sees how many, which kind and when each was entered. A fast seller gains 20 rows a minute during reading, and the reader must meet every earlier row exactly once."
          - "Reconciliations failed because new postings shifted the rows between one load and the next. The stock's owner, from an article's id, is to continue down its ledger from the exact point reached, however much is being added. Columns: time posted, type of event, quantity; selectable by type of event."
      - step 1: when pages, counted
        says: ["Subjects noted the total, then went directly to a page by number.", "Random sampling needs a row count and a direct jump to, say, the 70th sheet."]
        stories:
          - "Stock query (18 min by phone). With a product's id, the client that owns it traces its ins and outs, keeping to one kind, such as damage, and sees how many, which kind and when each was entered. Subjects first noted how many rows there were in all, then went straight to, say, the seventh screen."
          - "Auditors sample by screen number and must record the overall row count, so provide both. The stock's owner, from an article's id, views its ledger, thousands of lines. Columns: time posted, type of event, quantity; selectable by type of event. Bins do not come into it."
  - by: merchant
    about: article
    steps:
      - list; shows sku, description, unit weight; search
    says:
      - "Search element, 3.4 min in a spreadsheet of 12,000 rows. Merchant should search its articles by any word, obtaining SKU, description and unit weight."
    stories:
      - "Search element, 3.4 min in a spreadsheet of 12,000 rows. The client whose goods we hold should type any word and get its matching products, each with stock code, what it is in words, and what a single one weighs."
      - "A selling company's staff ring the office to ask \"what's the code for the blue kettle?\" Give them a free-text box over their own catalogue, which runs to thousands. Results carry the item's wording, its weight apiece and the SKU. The handling diagram is not wanted in these results."
