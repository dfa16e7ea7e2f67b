version: 3
world: parcel_network
revision: 1
split: train
brief:
  - "Redwing Parcels moves boxes between forty depots. The requirements are these emails, pulled from the depot support inbox."
  - "Forwarding the mails that depots, drivers and shippers sent to Redwing Parcels support this peak. The new system has to answer all of them. Thanks, Maureen"
model:
  depot:
    fields:
      name: required
      cutoff hour: integer
  supervisor:
    fields:
      depot: link, required
      name: required
  driver:
    fields:
      depot: link, required
      name: required
  sorter:
    fields:
      depot: link, required
      belt name: string
  shipper:
    fields:
      company: required
      discount: number, label contractual
  consignment:
    fields:
      shipper: link, required
      recipient name: required, label doorstep
      street: required, label doorstep
      service: economy|overnight|timed, required
      waybill: unique, server
      declared value: money
      carriage charge: money, server, label contractual
    transitions:
      void: booked -> voided
  parcel:
    permanent: true
    fields:
      consignment: link, required
      depot: link
      round: link
      cage: link
      weight: number, required
      tracking number: unique, server
      collection pin: unique, server, secret
      signature image: binary, bulky, label doorstep
    transitions:
      receive: expected -> received
      load: received -> loaded
      deliver: loaded -> delivered
      release: received -> released
  scan:
    permanent: true
    fields:
      parcel: link, required
      location: required
      scan time: datetime, server
  round:
    fields:
      depot: link, required
      driver: link
      date: date, required
      van plate: string
  route plan:
    fields:
      round: link, required
      goal: shortest|fastest, required
      mileage: number, server
  cage:
    fields:
      depot: link, required
      destination: required
      tag: unique, server
    transitions:
      seal: filling -> sealed
  pickup:
    fields:
      shipper: link, required
      ready time: datetime, required
      pallet count: integer
    transitions:
      withdraw: scheduled -> withdrawn
  investigator:
    fields:
      name: required
  trace:
    fields:
      parcel: link, required
      investigator: link
      contents: required
      outcome: string
    transitions:
      close: searching -> closed
  van defect:
    fields:
      driver: link, required
      description: required
    transitions:
      clear: logged -> cleared
  calling card:
    fields:
      card number: unique, server
      redelivery date: date
      counter hours: string
roles:
  recipient:
    anonymous: true
    rules:
      never reads doorstep, contractual: "Please keep doorstep and contractual fields away from recipients, as we can't tell who they are."
      never reads round, route plan, cage, pickup, trace, van defect, driver: "They shouldn't come across rounds, route plans, cages, pickups, traces, van defects or drivers either."
  shipper:
    rules:
      reads consignment, pickup if shipper_id == me; reads shipper if id == me: "To confirm, a shipper is to have its own shipper account, consignments and pickups, and no other firm's."
      reads parcel via consignment; reads scan, trace via parcel: "Same goes for the parcels in a consignment, and the scans and traces on a parcel."
      never reads round, route plan, van defect: "Rounds, route plans and van defects are internal, sorry."
      never writes trace.close, trace.outcome: "Closing a trace and writing its outcome are not for them."
  supervisor:
    rules:
      reads round, cage if depot_id == me.depot_id; reads route plan via round: "As per my last, supervisors get the rounds and cages of their home depot only, route plans going with the round."
      writes depot if id == me.depot_id: "They may amend no depot but that one."
      never reads contractual: "Head office won't let them have contractual fields."
  driver:
    rules:
      reads round, van defect if driver_id == me: "Drivers are restricted to rounds and van defects with their name against them."
      reads parcel if round.driver_id == me: "A parcel is available to them just when it's on one of those rounds."
      never reads contractual: "No contractual fields in the cab, thanks."
  sorter:
    says: "The scanning arch over a depot's belt."
    rules:
      never reads doorstep, contractual: "The arch is not to be sent doorstep or contractual fields."
  investigator:
    says: "Loss prevention, at head office."
journeys:
  - by: recipient
    about: parcel
    holds: tracking number
    steps:
      - read; shows status; when bookmark
      - list scans; shows location, scan time; when few
    says:
      - "Subject: where's my box calls. Could a recipient have a link, made from just the tracking number, that they can keep reopening for the parcel's status? From there they'd view its scans (fifteen at the outside), location and scan time. Ta, Wigan"
  - by: shipper
    about: consignment
    steps:
      - create; sets recipient name, street, service; with parcels (weight); shows waybill
    says:
      - "Hello, we're a shipper of yours. We need to raise a consignment with recipient name, street and service, including the weight of each of its parcels in the one submission, and get the waybill in return."
    sides:
      - step 1: when retried
        says:
          - "Our warehouse package has another try whenever you're slow, and we were invoiced for 60 phantom loads. Kindly see that it counts once."
          - "When the wifi at the packing bench blips it all goes through a second time. We will not pay for two."
      - step 1: when no_retry_key
        says:
          - "You only bill what's scanned so spares don't bother us, and our AS/400 can't be made to add a unique stamp per try."
          - "Please don't insist on some anti-duplicate reference. We can't produce one, and extra labels go in the bin."
  - by: shipper
    about: consignment
    holds: id
    steps:
      - action void
    says:
      - "Re: order pulled. As the shipper, how do we void a consignment? We have its id."
    sides:
      - facts: consignment.void needs a reason
        says:
          - "(Maureen adds: billing insist on a reason with every void.)"
          - "We understand you don't accept one unless a reason is supplied."
      - says:
          - "(Maureen adds: just let them, we've stopped taking down why.)"
          - "We do fifty a day and won't be writing you an essay; the id is all you'll get."
  - by: shipper
    about: parcel
    steps:
      - watch
      - read; shows tracking number, status
    says:
      - "Dear Redwing, our shop needs to be kept abreast whenever one of our parcels is added or updated, so that we as shipper can fetch its tracking number and status."
    sides:
      - step 1: when push
        says:
          - "Buyers expect a text as the van pulls away. Our IT chap will give you a URL to hit right then."
          - "We'd like you to send word to our server as it happens, rather than us pestering you."
      - step 1: when poll
        says:
          - "We've nothing online you could send to. A script would come round each quarter hour for the latest movements."
          - "Our hosting blocks incoming, so we must come and ask what has moved since our last visit."
  - by: shipper
    about: consignment
    holds: waybill
    steps:
      - read; shows service, carriage charge
    says:
      - "Subject: invoice query. Your bill quotes only a waybill. A shipper ought to be able to get that consignment's service and carriage charge from it."
    sides:
      - step 1: when conceals
        says:
          - "(Security replied: another firm's waybill has to get the very same brush-off as a made-up one.)"
          - "We'd take a dim view if competitors could confirm our waybills are real by keying them in, so give nothing away."
      - step 1: when tells_forbidden
        says:
          - "We have three sister accounts, so do say when it's valid but another's, as distinct from not existing."
          - "If you've billed us for someone else's, we want to hear 'not yours'; if it's a misprint, 'not found'."
  - by: shipper
    about: pickup
    steps:
      - create; sets ready time, pallet count
    says:
      - "Morning, shipper on the Trafford estate here. We'd like to book a new pickup ourselves with a ready time and pallet count, instead of phoning Dave."
  - by: shipper
    about: pickup
    holds: id
    says:
      - "Subject: don't send the lorry. A shipper has a pickup's id and no longer wants it."
    sides:
      - steps: delete
        says:
          - "Can it just be deleted? Dead ones clutter the place and nobody wants them kept."
          - "Please remove it from the database entirely, as if never booked."
      - facts: pickup is permanent
        steps: action withdraw
        says:
          - "Let them withdraw it. We charge for wasted trips, so pickups are never to be purged."
          - "It should show as withdrawn. Transport need all pickups kept for the operator's licence."
  - by: sorter
    about: parcel
    holds: tracking number
    steps:
      - create scans; sets location; when retried
    says:
      - "From Hinckley engineering: the sorter gets only the tracking number off the label and adds a scan with a location to that parcel. It repeats itself if it hears nothing back, and we're sick of double scans. Please fix."
  - by: sorter
    about: parcel
    holds: tracking number
    steps:
      - update; sets weight
    says:
      - "Subject: reweighs. Going on the tracking number alone, the sorter needs to correct a parcel's weight."
    sides:
      - step 1: when never_reads
        says:
          - "Belt's doing two metres a second, so the scale just blurts out the figure. It has no way of enquiring first."
          - "NB the weigh head is outbound only and will never have seen your record."
      - step 1: when contended
        says:
          - "Two arches sometimes have the same box up. If the other has altered it after this one looked, knock the change back."
          - "It compares with what's on file first, and Trading Standards say the correction must fail if that has since changed."
  - by: supervisor
    about: parcel
    steps:
      - list; shows tracking number, weight; where status == 'expected' and depot_id == me.depot_id
      - action receive
    says:
      - "Hi all, when the trunker backs in, the supervisor wants just the parcels that are expected and down for their own depot (thousands; tracking number and weight), then to receive a load of them at a time."
    sides:
      - step 2: when all_or_nothing
        says:
          - "It's a customs-bonded trailer: if one won't book in, none of them can."
          - "A part-received load wrecks the reconciliation, so it's every one ticked or zero."
      - step 2: when one_by_one
        says:
          - "Last night one bad label stopped 400. Book in the good and give us the duds."
          - "There's always a couple that error. Flag those individually and crack on with the others."
  - by: supervisor
    about: round
    steps:
      - create; sets date, van plate
      - list driver; shows name; where depot_id == me.depot_id; when few
      - update; sets driver
      - by driver; holds id; list parcels; shows tracking number, consignment.street
    says:
      - "Subject: mornings at Exeter. Supervisor sets up a round with date and van plate. Later on she checks the names of her own depot's drivers only (there's twelve) and puts a driver on it. He's given the round's id, nothing else, and pages through its parcels for tracking number and the consignment's street."
  - by: supervisor
    about: round
    holds: id
    steps:
      - create route plans; sets goal; shows mileage
    says:
      - "Support, I'm supervisor at Perth. With a round's id I want to run off a new route plan for a given goal and find out the mileage."
    sides:
      - step 1: when later
        then: read route plans; shows mileage
        says:
          - "The optimiser grinds for half an hour, which is fine, I'll look in after my break."
          - "I know it's slow with 150 drops. I'd set it going at five and collect the answer at six."
      - step 1: when at_once
        says:
          - "I've a van idling at the gate when I ask, so the miles need to come back on the spot."
          - "The new engine does it in a blink. No 'pending' please, just the answer."
  - by: driver
    about: parcel
    holds: tracking number
    steps:
      - action load
      - update; sets signature image
      - action deliver
      - by shipper; holds tracking number; read; shows signature image
    says:
      - "Re: proof of delivery. The driver has only the tracking number. He loads the parcel, uploads the signature image at the door, then marks it delivered. The shipper, also with just the tracking number, should then be able to view that signature image."
  - by: driver
    about: parcel
    holds: id
    steps:
      - read; shows weight, consignment.recipient name
    says:
      - "Sent from my van. Driver here, when I tap a stop the gun has the parcel id and I need weight and the consignment's recipient name."
    sides:
      - step 1: shows consignment.declared value; when one_trip
        says:
          - "Also its declared value so I know if I can leave it. All in one hit pls, Dartmoor drops out after that."
          - "Declared value of the consignment as well, and no second download, I've 40 seconds a door."
      - facts: driver never reads consignment.declared value
        says:
          - "(Maureen adds: since the phone thefts, drivers are on no account to see a consignment's declared value.)"
          - "Don't ever show us drivers the declared value, union's agreed it, saves us getting accused."
  - by: supervisor
    about: parcel
    holds: collection pin
    steps:
      - action release; when tells_conflict
    says:
      - "Subject: front counter. Customer gives a collection pin and the supervisor releases the parcel on that alone. We get rows because 'pin's wrong' and 'parcel isn't sitting at received' look alike. Can they be different please?"
  - by: supervisor
    about: cage
    holds: tag
    steps:
      - list parcels; shows tracking number
      - action seal
    says:
      - "Nights at Hatfield again. Supervisor zaps a cage's tag, which is all there is on it, goes through the tracking numbers of the parcels inside (can be 600 jiffy bags), and seals the cage."
  - by: supervisor
    about: round
    steps:
      - list; shows date, van plate, driver.name; filters date range
    says:
      - "Hiya, speeding ticket's come in. As supervisor I need our rounds between two dates, showing date, van plate and driver's name."
    sides:
      - step 1: when pages
        says:
          - "Could it say how many it found and let me type in a page number, like the old green screen did?"
          - "The police want a count, and I'd like to skip to page 8 without ploughing through seven."
      - step 1: when feed
        says:
          - "Planning are adding more as I scroll, and the lines shuffle so I get some again and lose others. Please stop that."
          - "I only ever hit 'more', but it has to carry on from my last line even when extra ones are slotted in above."
  - by: supervisor
    about: depot
    steps:
      - update; sets cutoff hour
    says:
      - "Subject: Christmas Eve. Can a supervisor change the cutoff hour for their own depot without raising a ticket with you? Cheers, Col"
  - by: shipper
    about: parcel
    holds: tracking number
    steps:
      - create traces; sets contents
      - by investigator; holds traces.id; update traces; sets outcome
      - action close; of traces
      - by shipper; read traces; shows outcome
    says:
      - "Subject: MISSING, third email. With only the tracking number, the shipper should be able to open a trace on the parcel, describing the contents. Your investigator gets the trace's id, enters an outcome, then closes it, and the shipper reads the outcome."
  - by: investigator
    about: trace
    steps:
      - list; shows contents, parcel.tracking number; search
    says:
      - "Maureen, we've a shed of unlabelled goods. An investigator needs a word search across traces, returning contents and the parcel's tracking number."
    sides:
      - facts: investigator reads trace if investigator_id == me
        says:
          - "Mind, some cases involve our own staff, so each investigator must be shut out of all traces not given to them."
          - "HR's condition is that nobody on my team can get into a trace unless they're its investigator."
      - says:
          - "It's no use unless it takes in everybody's cases, whoever is working them."
          - "The kettle I've found may be on Sandra's case, so include the traces of the full team."
  - by: driver
    about: van defect
    steps:
      - create; sets description
    says:
      - "Subject: wipers. The paper book's gone walkabout. Any chance a driver could log a van defect, with a description, from the handheld?"
  - by: supervisor
    about: van defect
    holds: id
    says:
      - "Garage has returned the Sprinter with the van defect's id on the job sheet, for the supervisor's attention."
    sides:
      - steps: action clear
        says:
          - "They need to clear it. That's a legal declaration, made once, on a logged defect."
          - "Clearing it is the official roadworthy step and mustn't be reversible."
      - facts: van defect.status is a free label
        steps: update; sets status
        says:
          - "Just let them overtype the status. It's our whiteboard, basically, and things go to and fro."
          - "They want to switch its status as they please; the real paperwork is kept elsewhere."
  - by: recipient
    about: calling card
    holds: card number
    steps:
      - read; shows redelivery date, counter hours
    says:
      - "Re: sorry-we-missed-you. The recipient has only the card number and wants that calling card's redelivery date and counter hours."
    sides:
      - step 1: when bookmark
        says:
          - "Nothing hush-hush about it. Print room want it in a web link that people can save."
          - "They'd like to pass the page's address on to a neighbour, number and all, which is fine by us."
      - facts: calling card.card number is secret
        says:
          - "Careful, that number is enough to walk off with the goods, and the web agency can see every address visited."
          - "Fraudsters have been harvesting these numbers from shared links, so they're strictly confidential now."
  - by: investigator
    about: parcel
    holds: id
    says:
      - "Subject: claims screen. An investigator and a supervisor both look a parcel up from its id."
    sides:
      - by: investigator, supervisor
        steps: read; shows weight, consignment.service
        says:
          - "Give them one and the same screen please: weight, and the consignment's service."
          - "They talk it over on the phone using a common page, with weight and consignment service on."
      - steps:
          - read; shows weight, consignment.carriage charge
          - by supervisor; holds id; read; shows weight
        says:
          - "Weight for both, but the consignment's carriage charge for the investigator only."
          - "The supervisor just needs weight. The investigator needs that and the consignment's carriage charge."
