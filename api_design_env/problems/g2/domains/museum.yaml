staff:
  curator: [exhibition, artefact, gallery, docent, guided tour, provenance attestation]
  registrar: [artefact, provenance attestation, conservation treatment, exhibition, vitrine, photogrammetry render]
  conservator: [conservation treatment, artefact, vitrine, gallery, photogrammetry render]
  visitor services manager: [guided tour, docent, exhibition, gallery]
outsider:
  visiting researcher: [artefact, exhibition, conservation treatment]
device: {name: climate logger, resource: gallery, reports: [temperature, humidity]}
resources:
  artefact:
    label: title
    code: accession number
    links: [gallery]
    adds: {donor name: string}
    choices: {period: [prehistoric, classical, medieval, modern]}
    flow: [acquired, catalogue, catalogued, display, on display]
    exit: [deaccession, deaccessioned]
    edits: [title, period, fragile, insured value]
    personal: [donor name]
    commercial: [insured value]
    bulky: master photograph
  exhibition:
    label: title
    code: title
    links: [gallery]
    adds: {budget: money}
    flow: [planned, unveil, unveiled, dismantle, dismantled]
    exit: [cancel, cancelled]
    edits: [opening date, duration in weeks, admission price, budget]
    commercial: [budget]
    bulky: catalogue proof
  conservation treatment:
    label: treatment number
    code: treatment number
    choices: {technique: [cleaning, consolidation, retouching]}
    flow: [proposed, authorise, authorised, complete, completed]
    exit: [reject, rejected]
    edits: [technique, proposal, start date, estimated cost]
    commercial: [estimated cost]
    bulky: radiograph
  gallery:
    label: name
    code: name
    adds: {temperature: number, humidity: number}
    flow: [prepared, inspect, inspected, open, in use]
    exit: [mothball, mothballed]
    edits: [visitor limit, climate controlled, temperature, humidity]
  guided tour:
    label: booking code
    code: booking code
    links: [docent]
    adds: {organiser phone: string}
    choices: {language: [english, french, german, spanish]}
    flow: [requested, confirm, confirmed, conduct, conducted]
    exit: [cancel, cancelled]
    edits: [start time, group size, meeting point, organiser phone]
    personal: [organiser phone]
  docent:
    label: full name
    code: badge number
    adds: {home phone: string}
    flow: [recruited, train, trained, accredit, accredited]
    exit: [dismiss, dismissed]
    edits: [specialty, weekly hours, home phone]
    personal: [home phone]
  vitrine:
    label: asset tag
    code: asset tag
    choices: {glazing: [laminated glass, toughened glass, acrylic]}
    flow: [delivered, install, installed, seal, sealed]
    exit: [reject, rejected]
    edits: [position, target humidity, alarmed]
  provenance attestation:
    label: former owner
  photogrammetry render:
    label: image folder
    choices: {mesh quality: [draft, standard, high]}
