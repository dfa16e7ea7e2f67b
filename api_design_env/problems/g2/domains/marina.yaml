staff:
  dockmaster: [berth, yacht, pontoon, skipper, regatta, tide prediction]
  harbour assistant: [yacht, skipper, berth, dinghy, fuel uplift, regatta]
  yard supervisor: [haulout, yacht, dinghy, pontoon, tide prediction]
  accounts clerk: [skipper, yacht, berth, haulout, fuel uplift]
outsider:
  charter agent: [yacht, berth, regatta]
device: {name: depth gauge, resource: pontoon, reports: [water depth]}
resources:
  yacht:
    label: name
    code: hull number
    links: [skipper, berth]
    adds: {insured value: money, owner phone: string}
    flow: [expected, admit, admitted, moor, moored]
    exit: [refuse, refused]
    edits: [home port, draught, liveaboard, insured value]
    personal: [owner phone]
    commercial: [insured value]
    bulky: registration scan
  berth:
    label: marker number
    code: marker number
    adds: {contract rate: money}
    choices: {side: [port, starboard]}
    flow: [vacant, reserve, reserved, occupy, occupied]
    exit: [block, blocked]
    edits: [maximum beam, shore power, nightly rate, contract rate]
    commercial: [contract rate]
  skipper:
    label: full name
    code: certificate number
    adds: {home address: string}
    flow: [registered, verify, verified, approve, approved]
    exit: [ban, banned]
    edits: [sea miles, professional, phone number]
    personal: [phone number, home address]
    bulky: certificate scan
  haulout:
    label: docket number
    code: docket number
    adds: {quoted price: money}
    flow: [requested, confirm, confirmed, complete, completed]
    exit: [cancel, cancelled]
    edits: [scheduled date, cradle number, pressure wash, quoted price]
    commercial: [quoted price]
    bulky: hull video
  pontoon:
    label: name
    code: name
    choices: {decking material: [timber, concrete, composite]}
    flow: [installed, inspect, inspected, open, in use]
    exit: [condemn, condemned]
    edits: [length, water depth, gated]
  regatta:
    label: title
    code: title
    adds: {sponsorship income: money}
    choices: {boat class: [cruiser, keelboat, multihull]}
    flow: [planned, announce, announced, start, started]
    exit: [cancel, cancelled]
    edits: [start date, entry fee, course distance]
    commercial: [sponsorship income]
    bulky: course chart
  dinghy:
    label: tag number
    code: tag number
    links: [pontoon]
    flow: [declared, inspect, inspected, stow, stowed]
    exit: [refuse, refused]
    edits: [rack number, colour, length]
  fuel uplift:
    label: volume
    choices: {grade: [diesel, petrol]}
  tide prediction:
    label: gauge station
