version: 1
domain: marina
product: a berthing and boatyard system for marinas
actors: [dockmasters, harbour assistants, yard supervisors]
resources:
  marina:
    kind: tenant
    also: [harbour, harbor]
  yacht:
    also: [boat]
    fields:
      name: string
      hull number: string
      overall length: {type: number, also: [LOA]}
      draught: {type: number, also: [draft]}
      home port: string
      builder: string
      liveaboard: boolean
    filters: [home port, builder, liveaboard]
    unique: hull number
    actions:
      launch: launched
      impound: impounded
    links: [skipper]
  skipper:
    also: [captain]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      certificate number: string
      phone number: {type: string, also: [telephone, mobile]}
      nationality: string
      sea miles: integer
      professional: boolean
    filters: [nationality, professional]
    unique: certificate number
    actions:
      verify: {state: verified, also: [validate]}
      ban: {state: banned, also: [bar, block]}
  pontoon:
    also: [dock, jetty]
    fields:
      name: string
      basin: string
      length: number
      water depth: number
      decking material: string
      gated: boolean
    filters: [basin, decking material, gated]
    unique: name
    actions:
      close: {state: closed, also: [closure]}
      reopen: {state: open, also: [open]}
  regatta:
    plural: regattas
    also: [race]
    fields:
      title: {type: string, also: [name]}
      start date: date
      boat class: string
      entry fee: money
      course distance: number
      offshore: boolean
    filters: [start date, boat class, offshore]
    unique: title
    actions:
      start: {state: started, also: [begin]}
      abandon: {state: abandoned, also: [abort]}
  berth:
    parent: pontoon
    also: [slip, mooring]
    fields:
      marker number: string
      maximum beam: number
      nightly rate: money
      side: string
      shore power: boolean
    filters: [side, shore power]
    actions:
      occupy: occupied
      vacate: vacated
  haulout:
    parent: yacht
    also: [lift]
    fields:
      scheduled date: date
      hoist weight: number
      cradle number: string
      reason: {type: string, also: [cause]}
      pressure wash: boolean
    server_fields:
      docket number: string
    filters: [scheduled date, pressure wash]
    actions:
      confirm: {state: confirmed, also: [acknowledge]}
      postpone: {state: postponed, also: [defer]}
  dinghy:
    parent: yacht
    fields:
      manufacturer: {type: string, also: [make, maker]}
      length: number
      colour: {type: string, also: [color]}
      rack number: string
      inflatable: boolean
    filters: [manufacturer, inflatable]
    actions:
      stow: stowed
      inspect: inspected
  seaworthiness survey:
    kind: singleton
    parent: yacht
    fields:
      surveyor name: string
      hull condition: string
      expiry date: {type: date, also: [expiration date, expires at]}
  fuel uplift:
    kind: record
    parent: yacht
    also: [refuelling, refueling]
    fields:
      volume: number
      grade: string
      pump number: integer
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  tide prediction:
    kind: job
    fields:
      gauge station: string
      start date: date
      horizon in days: {type: integer, also: [horizon days, horizon]}
    server_fields:
      table URL: string
  coastguard link:
    kind: credential
    fields:
      station name: string
      call sign: string
    secret_fields:
      access key: string
