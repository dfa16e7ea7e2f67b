staff:
  league secretary: [team, tournament, stadium, points deduction, knockout draw, sanction]
  competition manager: [fixture, tournament, referee, stadium, knockout draw, team]
  registrar: [player, team, referee, sanction]
  disciplinary officer: [sanction, player, points deduction, fixture, referee]
outsider:
  sports reporter: [fixture, team, tournament]
device: {name: turnstile counter, resource: fixture, reports: [attendance]}
resources:
  fixture:
    label: match number
    code: match number
    links: [stadium, referee]
    adds: {attendance: integer, gate takings: money}
    flow: [proposed, confirm, confirmed, finalise, finalised]
    exit: [cancel, cancelled]
    edits: [kickoff time, televised, attendance, gate takings]
    commercial: [gate takings]
    bulky: match sheet scan
  team:
    label: name
    code: name
    links: [stadium]
    adds: {contact phone: string}
    choices: {division: [premier, first, second], age group: [junior, youth, senior, veteran]}
    flow: [applied, vet, vetted, admit, admitted]
    exit: [refuse, refused]
    edits: [division, kit colour, age group, contact phone]
    personal: [contact phone]
    bulky: insurance certificate
  player:
    label: full name
    code: registration number
    adds: {home address: string}
    choices: {position: [goalkeeper, defender, midfielder, forward]}
    flow: [submitted, verify, verified, register, registered]
    exit: [reject, rejected]
    edits: [shirt number, position, captain, home address]
    personal: [date of birth, home address]
    bulky: identity scan
  tournament:
    label: title
    code: title
    adds: {sponsorship income: money}
    choices: {format: [knockout, round robin, groups]}
    flow: [announced, seed, seeded, conclude, concluded]
    exit: [cancel, cancelled]
    edits: [format, round count, entry fee, sponsorship income]
    commercial: [sponsorship income]
    bulky: rule book
  referee:
    label: full name
    code: badge number
    adds: {phone number: string}
    choices: {grade: [local, county, national]}
    flow: [applied, assess, assessed, accredit, accredited]
    exit: [decline, declined]
    edits: [grade, region, match fee, phone number]
    personal: [phone number]
    commercial: [match fee]
  stadium:
    label: name
    code: name
    choices: {surface: [grass, artificial, hybrid]}
    flow: [nominated, inspect, inspected, approve, approved]
    exit: [reject, rejected]
    edits: [capacity, surface, floodlit, hire fee]
    commercial: [hire fee]
    bulky: site plan
  sanction:
    label: case number
    code: case number
    links: [fixture]
    choices: {offence: [dissent, foul play, violent conduct, ineligibility]}
    flow: [proposed, review, reviewed, uphold, upheld]
    exit: [dismiss, dismissed]
    edits: [ban length, offence, fine amount, remarks]
    personal: [remarks]
    bulky: incident video
  points deduction:
    label: reason
  knockout draw:
    label: first round date
