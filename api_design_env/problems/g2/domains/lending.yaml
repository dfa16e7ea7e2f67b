staff:
  underwriter: [loan, borrower, guarantor, collateral asset, broker]
  credit analyst: [borrower, loan, guarantor, collateral asset, stress test]
  branch manager: [broker, loan, hardship request, instalment, ledger entry, stress test]
  collections officer: [instalment, hardship request, loan, borrower, ledger entry]
outsider:
  external auditor: [loan, instalment, collateral asset]
device: {name: location tracker, resource: collateral asset, reports: [current location]}
resources:
  loan:
    label: agreement number
    code: agreement number
    links: [borrower, broker]
    adds: {funding cost: money}
    choices: {purpose: [vehicle, home improvement, business, consolidation]}
    flow: [requested, approve, approved, disburse, disbursed]
    exit: [decline, declined]
    edits: [term length, maturity date, interest rate]
    commercial: [interest rate, funding cost]
    bulky: signed agreement
  borrower:
    label: full name
    code: tax number
    adds: {contact method: string}
    choices: {contact method: [email, phone, post]}
    flow: [registered, verify, verified, approve, approved]
    exit: [blacklist, blacklisted]
    edits: [self employed, contact method, annual income, credit score]
    personal: [date of birth, annual income, credit score]
    bulky: bank statement scan
  instalment:
    label: payment reference
    code: payment reference
    flow: [scheduled, bill, billed, collect, collected]
    exit: [waive, waived]
    edits: [due date, amount, interest portion]
    commercial: [interest portion]
  collateral asset:
    label: description
    code: lien number
    adds: {current location: string}
    choices: {category: [vehicle, machinery, boat]}
    flow: [offered, appraise, appraised, accept, accepted]
    exit: [reject, rejected]
    edits: [valuation date, insured, current location, market value]
    commercial: [market value]
    bulky: valuation report
  guarantor:
    label: full name
    code: tax number
    flow: [proposed, vet, vetted, accept, accepted]
    exit: [decline, declined]
    edits: [country, homeowner, net worth]
    personal: [net worth, credit score]
  broker:
    label: trading name
    code: licence number
    flow: [registered, vet, vetted, accredit, accredited]
    exit: [reject, rejected]
    edits: [region, email address, exclusive, commission rate]
    commercial: [commission rate]
  hardship request:
    label: case number
    code: case number
    links: [loan]
    adds: {relief type: string}
    choices: {relief type: [payment holiday, reduced payments, interest freeze]}
    flow: [submitted, assess, assessed, grant, granted]
    exit: [refuse, refused]
    edits: [relief months, start date, urgent, monthly budget]
    personal: [monthly budget]
  ledger entry:
    label: narrative
  stress test:
    label: scenario name
