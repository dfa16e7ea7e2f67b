staff:
  fleet coordinator: [voyage, trawler, fisherman, fishing ground, haul]
  quota manager: [quota, species, haul, landing slip, biomass projection]
  compliance officer: [trawler, voyage, fisherman, quota, landing slip, fishing ground]
  fisheries scientist: [species, fishing ground, haul, biomass projection]
outsider:
  fish buyer: [voyage, haul, species]
device: {name: deck scale, resource: haul, reports: [catch weight]}
resources:
  voyage:
    label: logbook number
    code: logbook number
    links: [fishing ground]
    adds: {fuel cost: money, skipper phone: string}
    flow: [planned, authorise, authorised, complete, completed]
    exit: [cancel, cancelled]
    edits: [departure time, landing port, planned days, fuel cost]
    personal: [skipper phone]
    commercial: [fuel cost]
    bulky: logbook scan
  trawler:
    label: name
    code: registration number
    adds: {insured value: money}
    flow: [registered, survey, surveyed, license, licensed]
    exit: [reject, rejected]
    edits: [home port, engine power, freezer equipped, insured value]
    commercial: [insured value]
    bulky: stability book
  haul:
    label: start time
    code: tow number
    links: [species]
    flow: [on deck, sort, sorted, freeze, frozen]
    exit: [discard, discarded]
    edits: [catch weight, duration, depth, bycatch]
  quota:
    label: allocation number
    code: allocation number
    links: [trawler]
    adds: {lease price: money}
    choices: {sea area: [north sea, irish sea, celtic sea, channel]}
    flow: [proposed, allocate, allocated, close, closed]
    exit: [withdraw, withdrawn]
    edits: [tonnage, holder name, transferable, lease price]
    commercial: [lease price]
  fisherman:
    label: full name
    code: seafarer number
    links: [trawler]
    adds: {phone number: string}
    flow: [applied, engage, engaged, discharge, discharged]
    exit: [decline, declined]
    edits: [home port, survival trained, catch share, phone number]
    personal: [date of birth, phone number]
    commercial: [catch share]
    bulky: medical certificate
  species:
    label: common name
    code: FAO code
    flow: [nominated, assess, assessed, certify, certified]
    exit: [exclude, excluded]
    edits: [minimum size, common name, market price]
    commercial: [market price]
  fishing ground:
    label: name
    code: name
    choices: {seabed: [sand, mud, gravel, rock], sea area: [north sea, irish sea, celtic sea, channel]}
    flow: [proposed, survey, surveyed, approve, approved]
    exit: [reject, rejected]
    edits: [depth, seabed, protected]
    bulky: sonar chart
  landing slip:
    label: recording time
  biomass projection:
    label: sea area
    choices: {sea area: [north sea, irish sea, celtic sea, channel]}
