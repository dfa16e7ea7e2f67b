staff:
  winemaker: [cuvee, barrel, tasting, vineyard, ripeness measurement, vigour map]
  cellar hand: [barrel, cuvee, allocation, tasting, wine merchant]
  estate manager: [allocation, wine merchant, cuvee, tasting, vineyard, trellis]
  viticulturist: [vineyard, trellis, ripeness measurement, vigour map]
outsider:
  sommelier: [cuvee, tasting, vineyard]
device: {name: bung sensor, resource: barrel, reports: [wine temperature, ullage]}
resources:
  cuvee:
    label: name
    code: name
    adds: {production cost: money}
    choices: {colour: [red, white, rose]}
    flow: [fermenting, blend, blended, bottle, bottled]
    exit: [declassify, declassified]
    edits: [alcohol content, colour, sparkling, production cost]
    commercial: [production cost]
    bulky: laboratory report
  barrel:
    label: chalk mark
    code: chalk mark
    links: [cuvee, vineyard]
    adds: {wine temperature: number, ullage: number}
    choices: {toast level: [light, medium, heavy]}
    flow: [empty, fill, filled, rack, racked]
    exit: [condemn, condemned]
    edits: [wine temperature, ullage, new oak, purchase price]
    commercial: [purchase price]
  allocation:
    label: reference number
    code: reference number
    links: [cuvee]
    flow: [offered, confirm, confirmed, ship, shipped]
    exit: [withdraw, withdrawn]
    edits: [case count, release date, en primeur, bottle price]
    commercial: [bottle price]
    bulky: export certificate
  vineyard:
    label: name
    code: name
    adds: {grower phone: string}
    choices: {grape variety: [chardonnay, pinot noir, syrah, riesling]}
    flow: [dormant, prune, pruned, harvest, harvested]
    exit: [uproot, uprooted]
    edits: [area, biodynamic, appellation, grower phone]
    personal: [grower phone]
    bulky: soil survey
  wine merchant:
    label: trading name
    code: excise number
    adds: {buyer phone: string}
    flow: [applied, vet, vetted, appoint, appointed]
    exit: [decline, declined]
    edits: [trading name, bonded, credit limit, buyer phone]
    personal: [buyer phone]
    commercial: [discount rate, credit limit]
    bulky: licence scan
  tasting:
    label: start time
    code: booking number
    adds: {organiser email: string}
    choices: {venue: [cellar, terrace, barrel hall]}
    flow: [requested, confirm, confirmed, host, hosted]
    exit: [cancel, cancelled]
    edits: [start time, venue, guest count, organiser email]
    personal: [organiser email]
  trellis:
    label: post tag
    code: post tag
    choices: {training system: [guyot, cordon, pergola, lyre]}
    flow: [erected, tension, tensioned, inspect, inspected]
    exit: [dismantle, dismantled]
    edits: [vine count, netted, training system, length]
  ripeness measurement:
    label: recording time
  vigour map:
    label: capture date
