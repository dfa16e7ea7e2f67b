staff:
  operations controller: [flight, aircraft, airport, defect, position fix, disruption simulation]
  duty manager: [passenger, flight, bag, crew member, airport]
  scheduler: [crew member, flight, aircraft, airport, disruption simulation]
  station supervisor: [bag, passenger, flight, defect, position fix]
outsider:
  ground handler: [flight, bag, passenger]
device: {name: baggage scale, resource: bag, reports: [weight]}
resources:
  flight:
    label: designator
    code: leg number
    links: [aircraft]
    adds: {operating cost: money, gate: string}
    flow: [planned, confirm, confirmed, dispatch, dispatched]
    exit: [cancel, cancelled]
    edits: [departure time, block minutes, gate, operating cost]
    commercial: [operating cost]
    bulky: briefing pack
  aircraft:
    label: tail number
    code: tail number
    adds: {insured value: money}
    flow: [delivered, inspect, inspected, commission, in service]
    exit: [reject, rejected]
    edits: [seat count, home base, insured value]
    commercial: [insured value]
    bulky: maintenance manual
  passenger:
    label: full name
    code: ticket number
    adds: {phone number: string, fare: money}
    choices: {cabin: [economy, premium, business]}
    flow: [booked, verify, verified, board, boarded]
    exit: [refuse, refused]
    edits: [seat number, cabin, assistance needed, phone number]
    personal: [passport number, phone number]
    commercial: [fare]
    bulky: passport scan
  crew member:
    label: full name
    code: staff number
    adds: {phone number: string}
    choices: {rank: [captain, first officer, purser, flight attendant]}
    flow: [recruited, train, trained, certify, certified]
    exit: [dismiss, dismissed]
    edits: [rank, home base, flying hours, phone number]
    personal: [phone number]
    bulky: licence scan
  airport:
    label: name
    code: IATA code
    flow: [proposed, assess, assessed, approve, approved]
    exit: [reject, rejected]
    edits: [runway length, night curfew, landing fee]
    commercial: [landing fee]
    bulky: aerodrome chart
  bag:
    label: tag number
    code: tag number
    flow: [checked in, screen, screened, load, loaded]
    exit: [withhold, withheld]
    edits: [weight, final destination, oversize]
  defect:
    label: description
    code: report number
    links: [airport, crew member]
    adds: {repair cost: money}
    choices: {severity: [minor, major, critical]}
    flow: [reported, assess, assessed, rectify, rectified]
    exit: [dismiss, dismissed]
    edits: [severity, ATA chapter, recurring, repair cost]
    commercial: [repair cost]
  position fix:
    label: recording time
  disruption simulation:
    label: scenario name
    adds: {cause: string}
    choices: {cause: [weather, strike, airspace closure]}
