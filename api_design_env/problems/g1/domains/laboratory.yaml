version: 1
domain: laboratory
product: a sample tracking system for testing laboratories
actors: [technicians, lab managers, quality officers]
resources:
  laboratory:
    kind: tenant
    also: [lab]
  sample:
    also: [specimen]
    fields:
      barcode: string
      material: string
      collection date: date
      volume: number
      storage temperature: number
      biohazard: boolean
    server_fields:
      accession number: string
    filters: [material, collection date, biohazard]
    unique: barcode
    actions:
      receive: {state: received, also: [receipt]}
      quarantine: {state: quarantined, also: [isolate]}
  study:
    fields:
      title: {type: string, also: [name]}
      sponsor: string
      lead investigator: string
      start date: date
      target size: integer
      blinded: boolean
    filters: [sponsor, start date, blinded]
    unique: title
    actions:
      initiate: initiated
      halt: {state: halted, also: [stop]}
    links: [sample]
  instrument:
    also: [analyser, analyzer]
    fields:
      serial number: string
      manufacturer: {type: string, also: [make, maker]}
      model: string
      bench: string
      hourly throughput: integer
      automated: boolean
    filters: [manufacturer, bench, automated]
    unique: serial number
    actions:
      calibrate: calibrated
      retire: {state: retired, also: [decommission]}
  reagent:
    also: [chemical]
    fields:
      name: string
      lot number: string
      supplier: string
      concentration: number
      expiry date: {type: date, also: [expiration date, expires at]}
      flammable: boolean
    filters: [supplier, expiry date, flammable]
    unique: lot number
    actions:
      qualify: qualified
      recall: recalled
  analysis:
    parent: sample
    plural: analyses
    also: [assay, test]
    fields:
      method: string
      analyte: string
      dilution factor: number
      due date: {type: date, also: [deadline]}
      urgent: boolean
    filters: [method, urgent]
    actions:
      validate: validated
      abort: {state: aborted, also: [abandon]}
  aliquot:
    parent: sample
    also: [subsample]
    fields:
      tube label: string
      volume: number
      freezer: string
      rack position: string
      reserve: boolean
    filters: [freezer, reserve]
    actions:
      freeze: frozen
      thaw: thawed
  hypothesis:
    parent: study
    plural: hypotheses
    fields:
      statement: string
      rationale: string
      significance level: number
      proposer name: string
      primary: boolean
    filters: [proposer name, primary]
    actions:
      confirm: {state: confirmed, also: [acknowledge]}
      refute: refuted
  storage protocol:
    kind: singleton
    parent: sample
    fields:
      container: string
      retention in days: {type: integer, also: [retention days, retention]}
      light sensitive: boolean
  custody transfer:
    kind: record
    parent: sample
    also: [handover]
    fields:
      sender name: string
      recipient name: string
      location: string
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  sequence alignment:
    kind: job
    fields:
      reads URL: string
      reference genome: string
      minimum quality: integer
    server_fields:
      coverage depth: number
  hospital interface:
    kind: credential
    fields:
      system name: string
      endpoint URL: {type: string, also: [base URL]}
    secret_fields:
      access key: string
