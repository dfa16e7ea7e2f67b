staff:
  technician: [sample, analysis, aliquot, instrument, reagent, custody transfer]
  lab manager: [instrument, reagent, study, sample, hypothesis, sequence alignment]
  quality officer: [analysis, sample, instrument, reagent, custody transfer]
  research scientist: [study, hypothesis, sample, aliquot, sequence alignment]
outsider:
  sponsor monitor: [study, sample, analysis]
device: {name: freezer probe, resource: sample, reports: [storage temperature]}
resources:
  sample:
    label: accession number
    code: barcode
    links: [study]
    adds: {donor name: string, donor birth date: date}
    choices: {material: [blood, urine, saliva, tissue]}
    flow: [collected, receive, received, process, processed]
    exit: [reject, rejected]
    edits: [volume, storage temperature, biohazard, donor name]
    personal: [donor name, donor birth date]
    bulky: consent form scan
  analysis:
    label: analyte
    code: worksheet number
    links: [instrument, reagent]
    adds: {unit cost: money}
    choices: {method: [chromatography, immunoassay, mass spectrometry]}
    flow: [requested, perform, performed, validate, validated]
    exit: [cancel, cancelled]
    edits: [dilution factor, due date, urgent, unit cost]
    commercial: [unit cost]
    bulky: raw data file
  study:
    label: title
    code: title
    adds: {budget: money, investigator phone: string}
    flow: [proposed, initiate, initiated, conclude, concluded]
    exit: [decline, declined]
    edits: [lead investigator, start date, target size, budget]
    personal: [investigator phone]
    commercial: [budget]
    bulky: protocol document
  instrument:
    label: serial number
    code: serial number
    adds: {service cost: money}
    flow: [delivered, install, installed, calibrate, calibrated]
    exit: [reject, rejected]
    edits: [bench, hourly throughput, service cost]
    commercial: [service cost]
    bulky: service manual
  reagent:
    label: name
    code: lot number
    adds: {purchase price: money, grade: string}
    choices: {grade: [analytical, technical, molecular biology]}
    flow: [received, qualify, qualified, release, released]
    exit: [quarantine, quarantined]
    edits: [concentration, expiry date, purchase price]
    commercial: [purchase price]
  aliquot:
    label: tube label
    code: tube label
    flow: [prepared, freeze, frozen, thaw, thawed]
    exit: [discard, discarded]
    edits: [volume, freezer, rack position]
  hypothesis:
    label: statement
    code: registration number
    flow: [proposed, test, tested, confirm, confirmed]
    exit: [withdraw, withdrawn]
    edits: [rationale, significance level, primary]
  custody transfer:
    label: recipient name
  sequence alignment:
    label: reference genome
    choices: {reference genome: [human, mouse, rat]}
