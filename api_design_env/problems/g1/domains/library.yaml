version: 1
domain: library
product: a circulation system for public libraries
actors: [librarians, circulation clerks, branch managers]
resources:
  library authority:
    kind: tenant
  book:
    fields:
      title: {type: string, also: [name]}
      ISBN: string
      author: string
      genre: string
      publication year: integer
      subjects: array
      large print: boolean
    filters: [author, genre, large print]
    unique: ISBN
    actions:
      feature: featured
      withdraw: {state: withdrawn, also: [retract]}
  patron:
    also: [member, borrower]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      card number: string
      email address: {type: string, also: [email]}
      home branch: string
      borrowing limit: integer
      junior: boolean
    filters: [home branch, junior]
    unique: card number
    actions:
      bar: {state: barred, also: [ban, block]}
      reinstate: {state: reinstated, also: [restore, reactivate]}
  reading list:
    fields:
      title: string
      theme: string
      audience: string
      minimum age: integer
      curator name: string
      staff pick: boolean
    filters: [theme, audience, staff pick]
    unique: title
    actions:
      publish: {state: published, also: [publication]}
      retire: retired
    links: [book]
  shelf:
    plural: shelves
    fields:
      location code: string
      section: string
      floor: integer
      capacity: integer
      call range: string
      public access: boolean
    filters: [section, floor, public access]
    unique: location code
    actions:
      audit: audited
      close: {state: closed, also: [closure]}
  copy:
    parent: book
    fields:
      barcode: string
      condition: string
      acquisition date: date
      replacement cost: money
      reference only: boolean
    filters: [condition, reference only]
    actions:
      lend: {state: on loan, also: [loan]}
      return: returned
  hold:
    parent: patron
    also: [reservation]
    fields:
      requested title: string
      pickup branch: string
      expiry date: {type: date, also: [expiration date, expires at]}
      notification method: string
      interlibrary: boolean
    server_fields:
      queue position: integer
    filters: [pickup branch, interlibrary]
    actions:
      fulfil: fulfilled
      cancel: {state: cancelled, also: [call off]}
  fine:
    parent: patron
    also: [penalty]
    fields:
      amount: money
      reason: {type: string, also: [cause]}
      due date: {type: date, also: [deadline]}
      days overdue: integer
      item barcode: string
    filters: [reason, due date]
    actions:
      pay: paid
      waive: {state: waived, also: [waiver, forgive]}
  catalogue entry:
    kind: singleton
    parent: book
    also: [catalog entry]
    fields:
      call number: string
      classification scheme: string
      abstract: {type: string, also: [summary]}
  condition note:
    kind: record
    parent: book
    fields:
      observation: string
      severity: string
      inspector name: string
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  bibliographic import:
    kind: job
    fields:
      source URL: string
      character encoding: string
      overwrite: boolean
    server_fields:
      imported count: integer
  consortium account:
    kind: credential
    fields:
      network name: string
      username: {type: string, also: [login]}
    secret_fields:
      password: string
