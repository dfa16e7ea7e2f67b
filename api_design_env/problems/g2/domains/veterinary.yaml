staff:
  veterinary nurse: [pet, vaccination, kennel, clinical note, prescription, radiograph analysis]
  receptionist: [owner, pet, home visit, vaccination, kennel]
  practice manager: [medicine, kennel, owner, home visit, prescription]
  veterinary surgeon: [prescription, pet, clinical note, radiograph analysis, medicine, home visit]
outsider:
  insurance assessor: [pet, vaccination, prescription]
device: {name: weighing scale, resource: pet, reports: [weight]}
resources:
  pet:
    label: name
    code: microchip number
    adds: {emergency phone: string}
    choices: {species: [dog, cat, rabbit, ferret]}
    flow: [registered, admit, admitted, discharge, discharged]
    exit: [refer, referred]
    edits: [weight, breed, neutered, emergency phone]
    personal: [emergency phone]
    bulky: previous medical history
  owner:
    label: full name
    code: email address
    adds: {contact preference: string}
    choices: {contact preference: [phone, email, text]}
    flow: [registered, verify, verified, approve, approved]
    exit: [bar, barred]
    edits: [contact preference, breeder, phone number, discount rate]
    personal: [phone number, postcode]
    commercial: [discount rate]
    bulky: signed consent form
  prescription:
    label: active ingredient
    code: script number
    links: [medicine]
    flow: [drafted, authorise, authorised, dispense, dispensed]
    exit: [void, voided]
    edits: [dosage, refill count, expiry date, instructions]
    bulky: signed copy
  vaccination:
    label: disease
    code: certificate number
    links: [medicine]
    choices: {disease: [rabies, parvovirus, leptospirosis, cat flu]}
    flow: [due, administer, administered, certify, certified]
    exit: [defer, deferred]
    edits: [due date, dose, batch number]
    bulky: certificate scan
  home visit:
    label: start time
    code: booking number
    links: [pet]
    flow: [requested, confirm, confirmed, complete, completed]
    exit: [decline, declined]
    edits: [start time, emergency, street address, callout fee]
    personal: [street address]
    commercial: [callout fee]
  medicine:
    label: name
    code: product code
    adds: {wholesale cost: money}
    choices: {dosage form: [tablet, injection, liquid, topical]}
    flow: [proposed, approve, approved, stock, stocked]
    exit: [reject, rejected]
    edits: [name, unit price, controlled, wholesale cost]
    commercial: [wholesale cost]
    bulky: data sheet
  kennel:
    label: door label
    code: door label
    choices: {size: [small, medium, large], ward: [dogs, cats, isolation]}
    flow: [vacated, disinfect, disinfected, allocate, occupied]
    exit: [close, closed]
    edits: [ward, heated, nightly rate]
  clinical note:
    label: recording time
  radiograph analysis:
    label: body region
    choices: {body region: [thorax, abdomen, limb, skull]}
