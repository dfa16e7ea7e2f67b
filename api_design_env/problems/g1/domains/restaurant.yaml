version: 1
domain: restaurant
product: a kitchen and dining room system for restaurants
actors: [head waiters, chefs, shift managers]
resources:
  restaurant:
    kind: tenant
  dish:
    fields:
      name: string
      course: string
      price: money
      calories: integer
      allergens: array
      vegetarian: boolean
    filters: [course, vegetarian]
    unique: name
    actions:
      feature: featured
      discontinue: {state: discontinued, also: [retire]}
  menu:
    fields:
      title: {type: string, also: [name]}
      meal period: string
      season: string
      course count: integer
      start date: date
      fixed price: boolean
    filters: [meal period, season, fixed price]
    unique: title
    actions:
      publish: {state: published, also: [publication]}
      withdraw: {state: withdrawn, also: [retract]}
    links: [dish]
  dining table:
    fields:
      floor label: string
      seat count: integer
      section: string
      shape: string
      minimum spend: money
      outdoor: boolean
    filters: [section, outdoor]
    unique: floor label
    actions:
      occupy: occupied
      clear: cleared
  supplier:
    also: [vendor, purveyor]
    fields:
      trading name: {type: string, also: [business name, company name]}
      account number: string
      category: string
      phone number: {type: string, also: [telephone, mobile]}
      lead days: integer
      local: boolean
    filters: [category, local]
    unique: account number
    actions:
      approve: {state: approved, also: [authorize]}
      suspend: {state: suspended, also: [suspension]}
  reservation:
    parent: dining table
    also: [booking]
    fields:
      guest name: string
      party size: {type: integer, also: [covers]}
      arrival time: datetime
      occasion: string
      high chair: boolean
    server_fields:
      confirmation code: string
    filters: [arrival time, high chair]
    actions:
      seat: seated
      cancel: {state: cancelled, also: [call off]}
  garnish:
    parent: dish
    fields:
      name: string
      portion weight: number
      surcharge: money
      prep station: string
      vegan: boolean
    filters: [prep station, vegan]
    actions:
      prepare: prepared
      withdraw: {state: withdrawn, also: [retract]}
  produce delivery:
    parent: supplier
    fields:
      expected date: date
      crate count: integer
      invoice total: money
      docket number: string
      chilled: boolean
    filters: [expected date, chilled]
    actions:
      accept: accepted
      reject: {state: rejected, also: [decline, refuse]}
  recipe card:
    kind: singleton
    parent: dish
    fields:
      method: {type: string, also: [instructions]}
      cooking minutes: integer
      portion yield: integer
  waste entry:
    kind: record
    parent: dish
    fields:
      portions: integer
      reason: {type: string, also: [cause]}
      cost: money
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  demand forecast:
    kind: job
    fields:
      start date: date
      horizon in days: {type: integer, also: [horizon days, horizon]}
      holidays included: boolean
    server_fields:
      expected covers: integer
  till connection:
    kind: credential
    also: [POS connection]
    fields:
      vendor name: string
      terminal number: string
    secret_fields:
      API key: {type: string, also: [access key]}
