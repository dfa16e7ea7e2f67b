version: 1
domain: telecom
product: a subscriber management system for mobile networks
actors: [support agents, provisioning specialists, network engineers]
resources:
  operator:
    kind: tenant
    also: [carrier]
  subscriber:
    fields:
      full name: {type: string, also: [name, first name, last name]}
      account number: string
      billing address: string
      segment: string
      credit limit: money
      contract months: integer
      prepaid: boolean
    filters: [segment, prepaid]
    unique: account number
    actions:
      bar: {state: barred, also: [ban, block]}
      reconnect: reconnected
    links: [data bundle]
  data bundle:
    fields:
      name: string
      allowance: number
      price: money
      validity in days: {type: integer, also: [validity days, validity]}
      countries: array
      rollover: boolean
    filters: [validity in days, rollover]
    unique: name
    actions:
      launch: launched
      withdraw: {state: withdrawn, also: [retract]}
  cell tower:
    also: [mast]
    fields:
      site code: string
      region: string
      latitude: {type: number, also: [lat]}
      longitude: {type: number, also: [lng, lon]}
      height: number
      shared: boolean
    filters: [region, shared]
    unique: site code
    actions:
      commission: commissioned
      dismantle: dismantled
  handset:
    also: [phone, device]
    fields:
      IMEI: string
      manufacturer: {type: string, also: [make, maker]}
      model: string
      storage capacity: integer
      retail price: money
      refurbished: boolean
    filters: [manufacturer, model, refurbished]
    unique: IMEI
    actions:
      unlock: {state: unlocked, also: [release]}
      blacklist: blacklisted
  sim card:
    parent: subscriber
    also: [sim]
    fields:
      ICCID: string
      mobile number: {type: string, also: [MSISDN]}
      form factor: string
      delivery date: date
      data only: boolean
    filters: [form factor, delivery date]
    actions:
      activate: {state: active, also: [enable]}
      block: {state: blocked, also: [bar]}
  port request:
    parent: subscriber
    fields:
      mobile number: string
      donor network: string
      transfer code: string
      switch date: date
      business: boolean
    filters: [donor network, switch date]
    actions:
      validate: validated
      reject: {state: rejected, also: [decline, refuse]}
  antenna:
    parent: cell tower
    also: [aerial]
    fields:
      frequency band: string
      azimuth: number
      tilt: number
      manufacturer: {type: string, also: [make, maker]}
      gain: number
    filters: [frequency band, manufacturer]
    actions:
      align: aligned
      deactivate: {state: inactive, also: [disable]}
  roaming profile:
    kind: singleton
    parent: subscriber
    fields:
      spending cap: money
      allowed zones: array
      alerts enabled: boolean
  call record:
    kind: record
    parent: subscriber
    also: [CDR]
    fields:
      dialled number: {type: string, also: [dialed number]}
      duration: {type: integer, also: [length]}
      start time: {type: datetime, also: [starts at]}
    server_fields:
      charge: money
  coverage simulation:
    kind: job
    fields:
      region: string
      frequency band: string
      grid resolution: number
    server_fields:
      map URL: string
  interconnect trunk:
    kind: credential
    fields:
      partner name: string
      host address: string
    secret_fields:
      shared secret: string
