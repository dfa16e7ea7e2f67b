version: 1
domain: apiary
product: a record system for beekeepers
actors: [beekeepers, inspectors]
resources:
  hive:
    fields:
      label: string
      location: string
      frame count: integer
      insulated: boolean
    filters: [location, insulated]
    unique: label
    actions:
      quarantine: quarantined
      retire: {state: retired, also: [decommission]}
  harvest:
    parent: hive
    fields:
      weight: number
      flower source: string
      harvest date: date
    filters: [flower source]
    actions:
      certify: certified
  inspection:
    kind: record
    parent: hive
    fields:
      mite count: integer
      queen seen: boolean
    server_fields:
      recording time: datetime
  pollen analysis:
    kind: job
    plural: pollen analyses
    fields:
      sample code: string
    server_fields:
      report URL: string
