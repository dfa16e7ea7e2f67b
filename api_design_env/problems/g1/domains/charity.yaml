version: 1
domain: charity
product: a fundraising system for charities
actors: [fundraisers, development officers, campaign managers]
resources:
  charity:
    kind: tenant
    also: [nonprofit]
  donor:
    also: [supporter]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      email address: {type: string, also: [email]}
      postcode: {type: string, also: [postal code, zip code]}
      segment: string
      interests: array
      affinity score: integer
      anonymous: boolean
    filters: [postcode, segment, anonymous]
    unique: email address
    actions:
      thank: thanked
      suppress: suppressed
  campaign:
    also: [appeal]
    fields:
      title: {type: string, also: [name]}
      cause: string
      target amount: {type: money, also: [goal]}
      start date: date
      duration in days: {type: integer, also: [duration days, duration]}
      match funded: boolean
    filters: [cause, start date, match funded]
    unique: title
    actions:
      launch: launched
      close: {state: closed, also: [closure]}
    links: [donor]
  volunteer:
    also: [helper]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      email address: {type: string, also: [email]}
      skills: array
      region: string
      weekly hours: number
      driver: boolean
    filters: [region, driver]
    unique: email address
    actions:
      vet: vetted
      induct: inducted
  grant:
    also: [award]
    fields:
      recipient name: string
      theme: string
      amount: money
      term in months: {type: integer, also: [term months, term]}
      decision date: date
      restricted: boolean
    server_fields:
      reference number: string
    filters: [theme, decision date, restricted]
    actions:
      approve: {state: approved, also: [authorize]}
      disburse: {state: disbursed, also: [pay out]}
  pledge:
    parent: donor
    fields:
      amount: money
      frequency: string
      start date: date
      dedication: string
      tax relief: boolean
    filters: [frequency, tax relief]
    actions:
      fulfil: fulfilled
      pause: {state: paused, also: [hold]}
  bequest:
    parent: donor
    also: [legacy]
    fields:
      estimated value: money
      executor name: string
      will date: date
      conditions: string
      residuary: boolean
    filters: [will date, residuary]
    actions:
      acknowledge: acknowledged
      contest: contested
  mailing:
    parent: campaign
    also: [mailshot]
    fields:
      subject: string
      body: string
      channel: string
      send date: date
      audience size: integer
    filters: [channel, send date]
    actions:
      send: sent
      postpone: {state: postponed, also: [defer]}
  consent profile:
    kind: singleton
    parent: donor
    fields:
      preferred channel: string
      post allowed: boolean
      calls allowed: boolean
  donation:
    kind: record
    parent: donor
    also: [gift]
    fields:
      amount: money
      payment method: string
      source code: string
    server_fields:
      receipt number: string
  wealth screening:
    kind: job
    fields:
      segment: string
      minimum giving: money
      lookback in years: {type: integer, also: [lookback years, lookback]}
    server_fields:
      prospect count: integer
  payment gateway:
    kind: credential
    fields:
      provider name: string
      merchant number: string
    secret_fields:
      secret key: string
