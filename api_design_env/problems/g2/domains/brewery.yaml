staff:
  brewer: [batch, recipe, ingredient, fermenter, gravity reading]
  cellar manager: [fermenter, batch, keg, gravity reading, delivery]
  production planner: [recipe, batch, ingredient, stockist, duty calculation]
  sales administrator: [stockist, delivery, keg, duty calculation]
outsider:
  wholesaler: [delivery, keg, batch]
device: {name: tank probe, resource: fermenter, reports: [temperature, fill level]}
resources:
  batch:
    label: lot code
    code: lot code
    links: [fermenter]
    adds: {production cost: money}
    flow: [planned, brew, brewed, package, packaged]
    exit: [cancel, cancelled]
    edits: [brew date, volume, yeast strain, production cost]
    commercial: [production cost]
    bulky: lab report
  recipe:
    label: name
    code: name
    choices: {style: [pale ale, lager, stout, sour]}
    flow: [drafted, trial, trialled, approve, approved]
    exit: [shelve, shelved]
    edits: [target strength, bitterness, boil minutes, seasonal]
    bulky: label artwork
  fermenter:
    label: asset tag
    code: asset tag
    adds: {temperature: number, fill level: number}
    choices: {material: [stainless steel, copper, oak]}
    flow: [delivered, install, installed, commission, in service]
    exit: [reject, rejected]
    edits: [cellar bay, pressure rating, temperature, fill level]
    bulky: pressure test certificate
  stockist:
    label: trading name
    code: account number
    adds: {contact name: string, contact phone: string, venue type: string}
    choices: {venue type: [pub, restaurant, bottle shop]}
    flow: [applied, vet, vetted, onboard, onboarded]
    exit: [decline, declined]
    edits: [tap count, region, credit limit, contact phone]
    personal: [contact name, contact phone]
    commercial: [credit limit]
    bulky: supply agreement
  delivery:
    label: docket number
    code: docket number
    links: [batch]
    adds: {driver phone: string}
    flow: [scheduled, load, loaded, dispatch, dispatched]
    exit: [cancel, cancelled]
    edits: [scheduled date, cask count, instructions, driver phone]
    personal: [driver name, driver phone]
  keg:
    label: barcode
    code: barcode
    links: [stockist]
    flow: [filled, release, released, ship, shipped]
    exit: [condemn, condemned]
    edits: [fill date, returnable, deposit]
    commercial: [deposit]
  ingredient:
    label: name
    code: name
    choices: {category: [malt, hops, yeast, adjunct]}
    flow: [received, test, tested, release, released]
    exit: [reject, rejected]
    edits: [stock level, supplier, unit cost]
    commercial: [unit cost]
  gravity reading:
    label: recording time
  duty calculation:
    label: period end
    commercial: [amount owed]
