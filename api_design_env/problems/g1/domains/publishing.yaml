version: 1
domain: publishing
product: an editorial and rights system for book publishers
actors: [editors, production controllers, rights managers]
resources:
  publisher:
    kind: tenant
    also: [press]
  manuscript:
    also: [typescript]
    fields:
      working title: string
      genre: string
      word count: integer
      language: string
      synopsis: {type: string, also: [summary, description]}
      agented: boolean
    server_fields:
      submission number: string
    filters: [genre, language, agented]
    actions:
      acquire: {state: acquired, also: [acquisition]}
      decline: {state: declined, also: [reject, refuse]}
    links: [author]
  author:
    also: [writer]
    fields:
      full name: {type: string, also: [first name, last name]}
      pen name: {type: string, also: [pseudonym]}
      email address: {type: string, also: [email]}
      nationality: string
      royalty rate: number
      debut: boolean
    filters: [nationality, debut]
    unique: email address
    actions:
      sign: {state: signed, also: [signature]}
      release: released
  series:
    plural: series
    fields:
      title: {type: string, also: [name]}
      genre: string
      planned volumes: integer
      audience: string
      description: string
      numbered: boolean
    filters: [genre, audience, numbered]
    unique: title
    actions:
      launch: launched
      conclude: {state: concluded, also: [conclusion]}
  bookseller:
    also: [retailer, bookshop]
    fields:
      trading name: {type: string, also: [business name, company name]}
      account number: string
      territory: string
      discount rate: number
      credit limit: money
      independent: boolean
    filters: [territory, independent]
    unique: account number
    actions:
      onboard: onboarded
      suspend: {state: suspended, also: [suspension]}
  edition:
    parent: manuscript
    fields:
      ISBN: string
      format: {type: string, also: [binding]}
      cover price: money
      page count: integer
      publication date: date
    filters: [format, publication date]
    actions:
      publish: {state: published, also: [publication]}
      remainder: remaindered
  appendix:
    parent: manuscript
    plural: appendices
    fields:
      heading: string
      sequence number: integer
      page count: integer
      language: string
      illustrated: boolean
    filters: [language, illustrated]
    actions:
      proofread: proofread
      typeset: typeset
  print run:
    parent: edition
    also: [printing]
    fields:
      quantity: {type: integer, also: [qty]}
      printer name: string
      paper stock: string
      unit cost: money
      delivery date: date
    filters: [printer name, delivery date]
    actions:
      authorise: {state: authorised, also: [authorize]}
      pulp: pulped
  jacket design:
    kind: singleton
    parent: manuscript
    also: [cover]
    fields:
      artist name: string
      blurb: string
      artwork URL: string
  royalty statement:
    kind: record
    parent: author
    fields:
      period: string
      copies sold: integer
      earnings: money
    server_fields:
      recording time: {type: datetime, also: [recorded at, timestamp]}
  ebook conversion:
    kind: job
    fields:
      source URL: string
      target format: string
      embedded fonts: boolean
    server_fields:
      download URL: {type: string, also: [file URL, download link]}
  distributor feed:
    kind: credential
    fields:
      partner name: string
      host address: string
    secret_fields:
      password: string
