staff:
  underwriter: [policy, policyholder, peril, endorsement, underwriting note, catastrophe simulation]
  claims handler: [claim, witness, loss adjuster, policy, policyholder]
  account manager: [policyholder, policy, endorsement, claim, underwriting note]
  technical manager: [peril, catastrophe simulation, claim, loss adjuster, witness]
outsider:
  broker: [policy, claim, endorsement]
device: {name: telematics box, resource: policy, reports: [annual mileage]}
resources:
  policy:
    label: certificate number
    code: certificate number
    links: [policyholder]
    adds: {annual mileage: integer, broker commission: money}
    choices: {product line: [private car, motorcycle, van, motorhome]}
    flow: [quoted, bind, bound, issue, in force]
    exit: [decline, declined]
    edits: [excess, auto renewal, annual mileage, premium]
    commercial: [premium, broker commission]
    bulky: signed proposal form
  claim:
    label: reference number
    code: reference number
    links: [loss adjuster, peril]
    adds: {reserve amount: money}
    flow: [notified, assess, assessed, settle, settled]
    exit: [deny, denied]
    edits: [description, location, amount, reserve amount]
    commercial: [reserve amount]
    bulky: damage video
  policyholder:
    label: full name
    code: tax number
    flow: [registered, verify, verified, accept, accepted]
    exit: [blacklist, blacklisted]
    edits: [occupation, claim free years, postcode, smoker]
    personal: [date of birth, postcode, smoker]
    bulky: identity scan
  endorsement:
    label: clause code
    code: endorsement number
    flow: [proposed, ratify, ratified, issue, issued]
    exit: [reject, rejected]
    edits: [wording, effective date, premium adjustment]
    commercial: [premium adjustment]
  loss adjuster:
    label: full name
    code: licence number
    adds: {day rate: money}
    choices: {specialty: [vehicle damage, injury, fraud]}
    flow: [nominated, vet, vetted, accredit, accredited]
    exit: [reject, rejected]
    edits: [region, specialty, caseload limit, day rate]
    commercial: [day rate]
  peril:
    label: name
    code: name
    choices: {category: [weather, crime, accident, liability]}
    flow: [drafted, approve, approved, activate, active]
    exit: [withdraw, withdrawn]
    edits: [description, category, base rate]
    commercial: [base rate]
  witness:
    label: full name
    code: witness number
    choices: {relationship: [passenger, bystander, other driver]}
    flow: [named, contact, contacted, interview, interviewed]
    exit: [discount, discounted]
    edits: [relationship, expert, phone number, statement]
    personal: [phone number, statement]
    bulky: interview recording
  underwriting note:
    label: author name
  catastrophe simulation:
    label: region
