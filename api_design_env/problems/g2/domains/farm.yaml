staff:
  farmer: [cow, crop, pasture, tractor, fertiliser application, ration analysis]
  stock manager: [cow, calf, pasture, milk yield, ration analysis, fence]
  farmhand: [calf, cow, fence, tractor, milk yield]
  arable manager: [crop, fertiliser application, tractor, pasture]
outsider:
  assurance inspector: [cow, calf, fertiliser application]
device: {name: weigh crate, resource: cow, reports: [weight]}
resources:
  cow:
    label: ear tag
    code: ear tag
    links: [pasture]
    adds: {market value: money}
    choices: {breed: [holstein, jersey, ayrshire, hereford]}
    flow: [arrived, test, tested, admit, in herd]
    exit: [reject, rejected]
    edits: [weight, lactation number, pregnant, market value]
    commercial: [market value]
    bulky: passport scan
  calf:
    label: ear tag
    code: ear tag
    links: [pasture]
    choices: {sex: [female, male]}
    flow: [born, vaccinate, vaccinated, wean, weaned]
    exit: [cull, culled]
    edits: [weight, date of birth, twin]
  pasture:
    label: name
    code: name
    adds: {annual rent: money, landowner phone: string}
    choices: {soil class: [clay, loam, sand, peat]}
    flow: [seeded, graze, grazed, rest, resting]
    exit: [plough, ploughed]
    edits: [grass mix, water source, organic, annual rent]
    personal: [landowner phone]
    commercial: [annual rent]
    bulky: soil survey
  crop:
    label: variety
    code: lot code
    adds: {contract price: money}
    choices: {season: [winter, spring]}
    flow: [planned, sow, sown, harvest, harvested]
    exit: [abandon, abandoned]
    edits: [sowing date, seed rate, expected yield, contract price]
    commercial: [contract price]
    bulky: drone imagery
  fertiliser application:
    label: product name
    code: job number
    links: [tractor]
    adds: {operator phone: string}
    choices: {method: [broadcast, injection, foliar spray]}
    flow: [planned, approve, approved, complete, completed]
    exit: [cancel, cancelled]
    edits: [dose, planned date, method, operator name]
    personal: [operator name, operator phone]
  tractor:
    label: serial number
    code: serial number
    adds: {engine hours: number}
    flow: [delivered, inspect, inspected, commission, in service]
    exit: [reject, rejected]
    edits: [engine hours, leased, purchase price]
    commercial: [purchase price]
    bulky: service manual
  fence:
    label: section number
    code: section number
    choices: {material: [barbed wire, stock netting, post and rail, plain wire]}
    flow: [planned, erect, erected, inspect, inspected]
    exit: [abandon, abandoned]
    edits: [length, post count, material, electric]
  milk yield:
    label: recording time
  ration analysis:
    label: herd size
    commercial: [daily cost]
