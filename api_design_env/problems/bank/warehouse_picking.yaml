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
      retire: circulating -> retired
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
      - list; shows units, bin.location code; where status == 'queued' and bin.zone_id == me.zone_id; sort walk sequence; when few
    says:
      - "Element 1, obtain work (0.41 min). Picker calls up their pick tasks, solely those queued at bins in their own zone, 30 at the outside, in walk sequence order, reading units and bin location code."
  - by: picker
    about: pick task
    holds: id
    steps:
      - action confirm; when tells_conflict
    says:
      - "Element 3, confirm pick (0.06 min). Picker confirms the pick task whose id is on the handset. Idle time arises because 'no such task' and 'no longer queued' sound alike; separate them."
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
      - says: ["Keying an explanation added 0.3 min and yielded nothing. Eliminated.", "Single keystroke; gloved operatives are asked for no cause."]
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
      - facts: picker never reads article.declared value
        says: ["Shrinkage tracked price, so an article's declared value is concealed from pickers at all times.", "Security stipulates that pickers never be shown declared value for any article."]
  - by: picker
    about: bin
    holds: id
    steps:
      - create stock counts; sets counted units
      - by supervisor; holds stock counts.id; read stock counts; shows counted units, variance
      - action approve; of stock counts
    says:
      - "Element 7, two-man chart. Picker, prompted with a bin id, enters a new stock count of counted units. Supervisor receives just the count's id, inspects counted units and variance, approves. Walking eliminated: 210 m."
  - by: picker
    about: hazard
    steps:
      - create; sets observation
    says:
      - "Foreign element (9 min lost finding the book). Picker should report a hazard for their own zone on the spot, entering an observation."
  - by: supervisor
    about: hazard
    holds: id
    says:
      - "Spill mopped, 3.5 min. Supervisor returns to the hazard by id."
    sides:
      - steps: action clear
        says: ["Clearing it is a controlled safety operation, valid only on one still reported.", "It is then cleared: a statutory sign-off, performed once and not reversible."]
      - facts: hazard.status is a free label
        steps: update; sets status
        says: ["Status was seen being toggled both ways as a mere memo; leave it freely settable.", "Sets its status as convenient. No sequence was observed and none is required."]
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
      - step 1: when at_once
        says: ["Machine time is too short to clock; the figure appears in the same exchange.", "A return visit for the figure would be a wasted motion. It comes with the confirmation."]
  - by: supervisor
    about: pick task
    holds: id
    steps:
      - list picker; shows name, units per hour; when few
      - update; sets picker
      - by picker; holds id; read; shows units, urgent
    says:
      - "Element 11, rebalance (1.9 min). Starting with a pick task's id, supervisor views the zone's dozen pickers (name, units per hour) and sets one as its picker. That picker, buzzed the id, reads units and urgent."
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
      - step 2: when one_by_one
        says: ["A reject must not cause rework of the good ones; indicate it and let the others stand.", "Partial yield is acceptable where each task's outcome is signalled."]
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
      - step 1: when never_reads
        says: ["Input is by counting scale, an instrument that emits readings and takes nothing in.", "The ring scanner used has no display or download; a preliminary look-up is physically impossible."]
  - by: supervisor
    about: bin
    steps:
      - list; shows location code, units on hand; sort units on hand
    says:
      - "Element 14, spot empties (11 min on foot). Instead, supervisor lists bins, several thousand, ranked by units on hand, displaying that and location code."
    sides:
      - facts: supervisor reads bin if zone_id == me.zone_id
        says: ["Under the revised method, supervisors lose all sight of bins outside their own zone.", "Cage audit finding: a supervisor's access to bins, for any element, is cut to their zone."]
      - says: ["Replenishment trucks are pooled, so the listing spans every zone.", "Whole building, since the shortage is usually in somebody else's aisle."]
  - by: supervisor
    about: tote
    holds: tag
    says:
      - "Cracked tote jams the conveyor (delay 6 min). Supervisor has only its tag."
    sides:
      - steps: delete
        says: ["Tote goes in the skip and its record is deleted likewise.", "Dead records lengthen every search; delete it beyond recovery."]
      - facts: tote is permanent
        steps: action retire
        says: ["Retire it. Totes are leased, and no tote record may be struck off.", "It is retired, the asset register keeping every tote in perpetuity."]
  - by: packer
    about: consignment
    holds: parcel number
    steps:
      - list consignment lines; shows units, article.description; when few
      - action pack
      - by dock hand; holds parcel number; action load
    says:
      - "Flow process chart, bench to trailer (4.2 min). Packer scans the parcel number, sole input, checks the consignment lines (under ten; units, article description) and packs the consignment. Dock hand scans the same number and loads it."
  - by: packer
    about: consignment
    holds: id
    steps:
      - update; sets gross weight
    says:
      - "Element 21, weigh (0.09 min). Packer records gross weight to the consignment id shown at the bench."
  - by: packer
    about: article
    holds: sku
    steps:
      - read; shows description, handling diagram
    says:
      - "Element 22, fragile goods. Hunting the ring binder takes 2.3 min. Packer should enter only the SKU and get the article's description and handling diagram."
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
      - facts: gate pass.pass code is secret
        says: ["The pass code also lifts the barrier, and must leave no trace in address logs.", "A trailer was stolen with a pass code found in browser history. Classify it with keys."]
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
      - step 1: when no_retry_key
        says: ["Nightly reconciliation absorbs repeats, and the guns' fixed firmware cannot serialise attempts. Require nothing of the kind.", "Repeats wash out at no labour cost; adding a unique stamp per send is beyond the equipment."]
  - by: merchant
    about: inbound pallet
    steps:
      - create; sets arrival date, carton total; shows licence plate
      - by dock hand; holds licence plate; read; shows carton total, merchant.name
      - action unload
    says:
      - "Unannounced freight waits 47 min. Proposed: merchant registers an inbound pallet (arrival date, carton total) and obtains its licence plate. Dock hand, from that plate only, sees carton total and merchant name, then unloads."
  - by: merchant
    about: consignment
    holds: consignment lines.article.id
    steps:
      - create; sets recipient, destination, cutoff time; with consignment lines (article, units)
    says:
      - "Clerical re-keying, 2.8 min per order, is abolished. Merchant, knowing its article ids, submits a consignment whole: recipient, destination, cutoff time and consignment lines (article, units)."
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
      - step 1: when tells_forbidden
        says: ["Half the calls are from sister brands on the wrong login. Signal 'other client' apart from 'unknown'.", "Enquiry is only eliminated if a mis-key and another merchant's parcel give different results."]
  - by: merchant
    about: consignment
    steps:
      - watch
      - read; shows status, parcel number
    says:
      - "Emailing the despatch sheet occupies a clerk 50 min daily. Merchant's shop software is instead to detect changed consignments and read status and parcel number."
    sides:
      - step 1: when push
        says: ["Permitted delay is 2 s, the warehouse initiating contact with their server.", "We signal them on occurrence; repeated asking is classed as waste."]
      - step 1: when poll
        says: ["Their software admits no incoming signal and samples for changes on a ten-minute cycle.", "Merchants' desktops are unreachable from here; they draw whatever has changed since the previous draw."]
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
      - step 1: when pages
        says: ["Subjects noted the total, then went directly to a page by number.", "Random sampling needs a row count and a direct jump to, say, the 70th sheet."]
  - by: merchant
    about: article
    steps:
      - list; shows sku, description, unit weight; search
    says:
      - "Search element, 3.4 min in a spreadsheet of 12,000 rows. Merchant should search its articles by any word, obtaining SKU, description and unit weight."
