version: 1
domain: lending
product: a loan servicing platform for small lenders
actors: [underwriters, credit analysts, branch managers]
resources:
  lender:
    kind: tenant
  loan:
    fields:
      principal: {type: money, also: [amount]}
      interest rate: number
      term length: integer
      purpose: string
      maturity date: date
      secured: boolean
    server_fields:
      agreement number: string
    filters: [purpose, maturity date, secured]
    actions:
      disburse: {state: disbursed, also: [pay out]}
      restructure: restructured
    links: [guarantor]
  borrower:
    also: [debtor]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      date of birth: {type: date, also: [dob, birthday, birth date]}
      tax number: string
      annual income: money
      credit score: integer
      self employed: boolean
    filters: [credit score, self employed]
    unique: tax number
    actions:
      verify: {state: verified, also: [validate]}
      blacklist: blacklisted
  guarantor:
    also: [cosigner]
    fields:
      full name: {type: string, also: [name, first name, last name]}
      tax number: string
      net worth: money
      credit score: integer
      country: string
      homeowner: boolean
    filters: [country, homeowner]
    unique: tax number
    actions:
      vet: vetted
      discharge: discharged
  broker:
    also: [introducer]
    fields:
      trading name: {type: string, also: [business name, company name]}
      licence number: {type: string, also: [license number]}
      commission rate: number
      region: string
      email address: {type: string, also: [email]}
      exclusive: boolean
    filters: [region, exclusive]
    unique: licence number
    actions:
      accredit: accredited
      suspend: {state: suspended, also: [suspension]}
  instalment:
    parent: loan
    also: [repayment, installment]
    fields:
      due date: {type: date, also: [deadline]}
      amount: money
      interest portion: money
      sequence number: integer
      balloon: boolean
    filters: [due date, balloon]
    actions:
      defer: {state: deferred, also: [postpone]}
      waive: {state: waived, also: [waiver, forgive]}
  collateral asset:
    parent: loan
    also: [security]
    fields:
      description: string
      category: string
      market value: money
      valuation date: date
      insured: boolean
    filters: [category, insured]
    actions:
      seize: {state: seized, also: [seizure]}
      release: released
  hardship request:
    parent: borrower
    fields:
      reason: {type: string, also: [cause]}
      monthly budget: money
      relief months: integer
      start date: date
      urgent: boolean
    filters: [reason, urgent]
    actions:
      grant: granted
      refuse: refused
  debit mandate:
    kind: singleton
    parent: loan
    also: [direct debit]
    fields:
      account holder: string
      IBAN: string
      collection day: integer
  ledger entry:
    kind: record
    parent: loan
    also: [posting]
    fields:
      amount: money
      narrative: {type: string, also: [description]}
      value date: date
    server_fields:
      running balance: money
  stress test:
    kind: job
    fields:
      scenario name: string
      rate shock: number
      horizon in months: {type: integer, also: [horizon months, horizon]}
    server_fields:
      expected loss: money
  bureau account:
    kind: credential
    fields:
      agency name: string
      username: {type: string, also: [login]}
    secret_fields:
      password: string
