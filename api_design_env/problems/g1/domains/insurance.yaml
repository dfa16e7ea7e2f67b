version: 1
domain: insurance
product: a policy administration system for general insurers
actors: [underwriters, claims handlers, account managers]
resources:
  insurer:
    kind: tenant
  policy:
    fields:
      product line: string
      premium: money
      excess: {type: money, also: [deductible]}
      inception date: {type: date, also: [start date]}
      term in months: {type: integer, also: [term months, term]}
      auto renewal: boolean
    server_fields:
      certificate number: string
    filters: [product line, inception date, auto renewal]
    actions:
      bind: bound
      cancel: {state: cancelled, also: [call off]}
    links: [peril]
  policyholder:
    also: [insured party]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      date of birth: {type: date, also: [dob, birthday, birth date]}
      tax number: string
      postcode: {type: string, also: [postal code, zip code]}
      occupation: string
      claim free years: integer
      smoker: boolean
    filters: [postcode, occupation]
    unique: tax number
    actions:
      verify: {state: verified, also: [validate]}
      blacklist: blacklisted
  peril:
    also: [risk]
    fields:
      name: string
      category: string
      description: string
      base rate: number
      exclusions: array
      catastrophe: boolean
    filters: [category, catastrophe]
    unique: name
    actions:
      activate: {state: active, also: [enable]}
      withdraw: {state: withdrawn, also: [retract]}
  loss adjuster:
    also: [assessor]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      licence number: {type: string, also: [license number]}
      region: string
      specialty: {type: string, also: [speciality, specialization]}
      caseload limit: integer
      independent: boolean
    filters: [region, specialty]
    unique: licence number
    actions:
      accredit: accredited
      suspend: {state: suspended, also: [suspension]}
  claim:
    parent: policy
    fields:
      incident date: date
      description: string
      amount: money
      location: string
      third party: boolean
    server_fields:
      reference number: string
    filters: [incident date, third party]
    actions:
      settle: {state: settled, also: [pay]}
      deny: {state: denied, also: [repudiate, reject, denial]}
  endorsement:
    parent: policy
    also: [rider]
    fields:
      wording: {type: string, also: [text]}
      effective date: date
      premium adjustment: money
      clause code: string
      mandatory: boolean
    filters: [effective date, mandatory]
    actions:
      ratify: ratified
      rescind: {state: rescinded, also: [rescission, revoke]}
  witness:
    parent: claim
    fields:
      full name: {type: string, also: [name, first name, last name]}
      phone number: {type: string, also: [telephone, mobile]}
      statement: {type: string, also: [testimony]}
      relationship: string
      expert: boolean
    filters: [relationship, expert]
    actions:
      interview: interviewed
      discredit: discredited
  payment plan:
    kind: singleton
    parent: policy
    fields:
      frequency: string
      collection day: integer
      deposit: money
  underwriting note:
    kind: record
    parent: policy
    fields:
      author name: string
      rationale: string
      hazard score: integer
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  catastrophe simulation:
    kind: job
    fields:
      region: string
      return period: integer
      iteration count: integer
    server_fields:
      expected loss: money
  reinsurer connection:
    kind: credential
    fields:
      company name: string
      treaty number: string
    secret_fields:
      client secret: string
