version: 1
domain: factory
product: a production control system for machine shops
actors: [production planners, shift supervisors, quality engineers]
resources:
  plant:
    kind: tenant
    also: [factory]
  machine:
    fields:
      asset tag: string
      manufacturer: {type: string, also: [make, maker]}
      work cell: string
      spindle speed: integer
      power rating: number
      automated: boolean
    filters: [manufacturer, work cell, automated]
    unique: asset tag
    actions:
      commission: commissioned
      halt: {state: halted, also: [stop]}
    links: [machinist]
  machinist:
    also: [operator]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      badge number: string
      shift: string
      skills: array
      pay grade: integer
      apprentice: boolean
    filters: [shift, apprentice]
    unique: badge number
    actions:
      certify: {state: certified, also: [accredit]}
      suspend: {state: suspended, also: [suspension]}
  work order:
    also: [job]
    fields:
      part number: string
      quantity: {type: integer, also: [qty]}
      due date: {type: date, also: [deadline]}
      priority: string
      client name: string
      rework: boolean
    server_fields:
      traveller number: {type: string, also: [traveler number]}
    filters: [due date, priority, rework]
    actions:
      release: released
      complete: {state: completed, also: [finish]}
  die:
    fields:
      tool number: string
      material: string
      cavity count: integer
      stroke limit: integer
      storage rack: string
      customer owned: boolean
    filters: [material, storage rack, customer owned]
    unique: tool number
    actions:
      sharpen: sharpened
      scrap: scrapped
  axis:
    parent: machine
    plural: axes
    fields:
      letter: string
      travel: number
      maximum feed: number
      drive method: string
      rotary: boolean
    filters: [drive method, rotary]
    actions:
      calibrate: calibrated
      lock: locked
  routing step:
    parent: work order
    also: [operation]
    fields:
      sequence number: integer
      process: string
      setup minutes: integer
      instructions: string
      outsourced: boolean
    filters: [process, outsourced]
    actions:
      start: {state: started, also: [begin]}
      skip: skipped
  nonconformance:
    parent: work order
    also: [defect]
    fields:
      description: string
      severity: string
      affected quantity: integer
      root cause: string
      discovery date: date
    filters: [severity, discovery date]
    actions:
      contain: contained
      waive: {state: waived, also: [waiver, forgive]}
  maintenance plan:
    kind: singleton
    parent: machine
    fields:
      interval in hours: {type: integer, also: [interval hours, interval]}
      lubricant: string
      checks: array
  downtime event:
    kind: record
    parent: machine
    also: [stoppage]
    fields:
      reason: {type: string, also: [cause]}
      lost minutes: integer
      fault code: string
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  capacity simulation:
    kind: job
    fields:
      start date: date
      horizon in weeks: {type: integer, also: [horizon weeks, horizon]}
      overtime allowed: boolean
    server_fields:
      bottleneck: string
  accounting connection:
    kind: credential
    fields:
      system name: string
      endpoint URL: {type: string, also: [base URL]}
    secret_fields:
      client secret: string
