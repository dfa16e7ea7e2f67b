version: 1
domain: property
product: a lettings system for residential property managers
actors: [letting agents, property managers, office administrators]
resources:
  agency:
    kind: tenant
  apartment:
    also: [flat, unit]
    fields:
      street address: {type: string, also: [address]}
      postcode: {type: string, also: [postal code, zip code]}
      bedroom count: integer
      floor area: number
      asking rent: money
      furnished: boolean
    filters: [postcode, bedroom count, furnished]
    unique: street address
    actions:
      advertise: advertised
      withdraw: {state: withdrawn, also: [retract]}
  landlord:
    also: [owner]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      tax number: string
      email address: {type: string, also: [email]}
      country: string
      commission rate: number
      company: boolean
    filters: [country, company]
    unique: tax number
    actions:
      verify: {state: verified, also: [validate]}
      offboard: offboarded
    links: [apartment]
  applicant:
    also: [prospect]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      email address: {type: string, also: [email]}
      annual income: money
      household size: integer
      preferred area: string
      pet owner: boolean
    filters: [preferred area, pet owner]
    unique: email address
    actions:
      shortlist: shortlisted
      decline: {state: declined, also: [reject, refuse]}
  contractor:
    also: [tradesperson]
    fields:
      trading name: {type: string, also: [business name, company name]}
      trade: string
      registration number: string
      callout fee: money
      rating: number
      out of hours: boolean
    filters: [trade, out of hours]
    unique: registration number
    actions:
      accredit: accredited
      suspend: {state: suspended, also: [suspension]}
  lease:
    parent: apartment
    also: [tenancy]
    fields:
      start date: date
      end date: date
      monthly rent: money
      deposit: money
      break clause: boolean
    server_fields:
      reference number: string
    filters: [start date, break clause]
    actions:
      sign: {state: signed, also: [signature]}
      terminate: {state: terminated, also: [end]}
  repair request:
    parent: apartment
    fields:
      description: string
      priority: string
      trade: string
      access instructions: string
      estimated cost: money
    filters: [priority, trade]
    actions:
      triage: triaged
      resolve: {state: resolved, also: [resolution]}
  viewing:
    parent: applicant
    also: [showing]
    fields:
      start time: {type: datetime, also: [starts at]}
      meeting place: string
      duration: {type: integer, also: [length]}
      host name: string
      virtual: boolean
    filters: [start time, virtual]
    actions:
      confirm: {state: confirmed, also: [acknowledge]}
      cancel: {state: cancelled, also: [call off]}
  energy certificate:
    kind: singleton
    parent: apartment
    also: [EPC]
    fields:
      rating band: string
      assessor name: string
      expiry date: {type: date, also: [expiration date, expires at]}
  rent receipt:
    kind: record
    parent: apartment
    fields:
      amount: money
      payer name: string
      payment method: string
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  arrears analysis:
    kind: job
    plural: arrears analyses
    fields:
      cutoff date: date
      minimum debt: money
      postcodes: array
    server_fields:
      total owed: money
  portal feed:
    kind: credential
    fields:
      site name: string
      branch code: string
    secret_fields:
      API key: {type: string, also: [access key]}
