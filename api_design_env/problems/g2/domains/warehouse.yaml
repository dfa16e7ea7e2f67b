staff:
  stock controller: [stock lot, product, storage bin, cycle count, inventory movement]
  shift supervisor: [pick wave, carton, forklift, storage bin, cycle count]
  inventory planner: [product, stock lot, slotting analysis, inventory movement, storage bin]
  dispatch coordinator: [carton, pick wave, forklift, product, slotting analysis]
outsider:
  freight forwarder: [carton, pick wave, product]
device: {name: conveyor scale, resource: carton, reports: [weight]}
resources:
  product:
    label: name
    code: SKU
    adds: {unit cost: money}
    choices: {category: [grocery, household, electronics, clothing]}
    flow: [proposed, approve, approved, stock, stocked]
    exit: [reject, rejected]
    edits: [reorder level, unit weight, fragile, unit cost]
    commercial: [unit cost]
    bulky: safety data sheet
  stock lot:
    label: batch code
    code: batch code
    links: [storage bin]
    adds: {landed cost: money}
    flow: [received, inspect, inspected, release, released]
    exit: [quarantine, quarantined]
    edits: [quantity, expiry date, bonded, landed cost]
    commercial: [landed cost]
    bulky: certificate of analysis
  pick wave:
    label: batch number
    code: batch number
    links: [forklift]
    adds: {freight cost: money}
    flow: [planned, release, released, complete, completed]
    exit: [cancel, cancelled]
    edits: [cutoff time, priority, carrier name, instructions]
    commercial: [freight cost]
    bulky: printed pick list
  carton:
    label: barcode
    code: barcode
    links: [product]
    adds: {recipient name: string, recipient phone: string, declared value: money}
    choices: {size: [small, medium, large]}
    flow: [packed, seal, sealed, ship, shipped]
    exit: [unpack, unpacked]
    edits: [weight, size, destination, recipient phone]
    personal: [recipient name, recipient phone]
    commercial: [declared value]
    bulky: packing photo
  storage bin:
    label: location code
    code: location code
    choices: {zone: [receiving, bulk, picking, dispatch]}
    flow: [installed, inspect, inspected, open, in use]
    exit: [block, blocked]
    edits: [zone, weight limit, chilled]
  cycle count:
    label: sheet number
    code: sheet number
    links: [product]
    adds: {variance value: money}
    flow: [scheduled, start, started, reconcile, reconciled]
    exit: [cancel, cancelled]
    edits: [scheduled date, expected quantity, tolerance, counter name]
    personal: [counter name]
    commercial: [variance value]
    bulky: tally sheet scan
  forklift:
    label: serial number
    code: serial number
    adds: {running hours: integer, monthly lease: money}
    choices: {power source: [electric, diesel, gas]}
    flow: [delivered, inspect, inspected, commission, in service]
    exit: [reject, rejected]
    edits: [running hours, lift capacity, monthly lease]
    commercial: [monthly lease]
  inventory movement:
    label: recording time
    adds: {document number: string}
    choices: {reason: [receipt, pick, return, adjustment]}
    personal: [operator name]
  slotting analysis:
    label: zone
    choices: {zone: [receiving, bulk, picking, dispatch]}
