staff:
  letting agent: [viewing, applicant, apartment, lease, landlord]
  property manager: [apartment, repair request, contractor, lease, landlord, arrears analysis]
  office administrator: [applicant, viewing, contractor, repair request, apartment, rent receipt]
  accounts clerk: [lease, landlord, rent receipt, arrears analysis, contractor]
outsider:
  relocation consultant: [apartment, viewing, lease]
device: {name: smart meter, resource: apartment, reports: [electricity reading]}
resources:
  apartment:
    label: street address
    code: street address
    links: [landlord]
    adds: {management fee: money, electricity reading: integer, heating: string}
    choices: {heating: [gas, electric, communal]}
    flow: [registered, advertise, advertised, let, occupied]
    exit: [withdraw, withdrawn]
    edits: [asking rent, furnished, electricity reading, management fee]
    commercial: [management fee]
    bulky: video tour
  lease:
    label: reference number
    code: reference number
    links: [applicant]
    flow: [drafted, sign, signed, terminate, terminated]
    exit: [withdraw, withdrawn]
    edits: [end date, break clause, monthly rent]
    commercial: [monthly rent]
    bulky: contract scan
  applicant:
    label: full name
    code: email address
    adds: {phone number: string}
    flow: [registered, shortlist, shortlisted, approve, approved]
    exit: [decline, declined]
    edits: [preferred area, household size, pet owner, annual income]
    personal: [annual income, phone number]
    bulky: identity scan
  landlord:
    label: full name
    code: tax number
    adds: {home address: string}
    flow: [prospective, verify, verified, onboard, onboarded]
    exit: [refuse, refused]
    edits: [country, full name, email address, commission rate]
    personal: [email address, home address]
    commercial: [commission rate]
  repair request:
    label: description
    code: job number
    links: [contractor]
    choices: {priority: [routine, urgent, emergency], trade: [plumbing, electrical, joinery, roofing]}
    flow: [reported, triage, triaged, resolve, resolved]
    exit: [reject, rejected]
    edits: [description, priority, access instructions, estimated cost]
    personal: [access instructions]
    commercial: [estimated cost]
  viewing:
    label: appointment number
    code: appointment number
    links: [apartment]
    flow: [requested, confirm, confirmed, conduct, conducted]
    exit: [cancel, cancelled]
    edits: [start time, meeting place, duration, host name]
  contractor:
    label: trading name
    code: registration number
    choices: {trade: [plumbing, electrical, joinery, roofing]}
    flow: [proposed, vet, vetted, accredit, accredited]
    exit: [reject, rejected]
    edits: [rating, out of hours, callout fee]
    commercial: [callout fee]
  rent receipt:
    label: payer name
    choices: {payment method: [bank transfer, card, cash]}
  arrears analysis:
    label: cutoff date
