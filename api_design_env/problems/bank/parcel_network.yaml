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
    stories:
      - "Wigan here. Half our calls are people waiting in for a box. Give them a link with the tracking number in it, one they can pin to their phone and open all day without signing in, to see what stage it's at. From there they'd go on to each time it was zapped, where and when. No box gets zapped more than fifteen times."
      - "I'm expecting a birthday present, have no account with you, and all I was sent is its tracking number. I'd like to see how far along it is, then its trail of scans, the place and moment of each. Your lady says a trail is a dozen lines or so, tops. Could that number sit in a web address I can save and pass to my sister?"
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
        stories:
          - "We were invoiced for 60 loads that never existed, because our warehouse package sends again whenever you're slow to answer. Each should count once. What it sends is a new shipment: who it's for, the road they live on, which speed of delivery we're buying, and the boxes in it with the kilos of each, in a single submission. It needs the waybill back."
          - "Maureen, a firm that sends with us wants to raise a shipment on one form, every box and how heavy it is included, along with the addressee, their road and economy, overnight or timed, and be told its waybill. Their line drops, they can't tell if it landed, they resubmit, and we mustn't end up with two. Their discount talks are with Sales."
      - step 1: when no_retry_key
        says:
          - "You only bill what's scanned so spares don't bother us, and our AS/400 can't be made to add a unique stamp per try."
          - "Please don't insist on some anti-duplicate reference. We can't produce one, and extra labels go in the bin."
        stories:
          - "Our AS/400 can't be made to put a unique stamp on each try, and as you only bill what's scanned, a spare does no harm. It raises our outgoing shipments with you: addressee, street, level of service, plus each box and its kilos, all in the same message. Please return the waybill."
          - "One of our sending accounts needs the waybill back when they enter a new consignment, which they do in one go: boxes with how heavy each is, who it's going to, the road, and economy, overnight or timed. Finance wanted a one-off reference on every attempt, to catch resends. The customer's software can't produce one, so Finance have backed down."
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
        stories:
          - "Our buyer has pulled the order, so we need to call off a shipment we'd booked to go out with you; we have its id. Your billing people tell me no shipment can be called off by anyone without saying why, which is fair enough. Last time I rang Dave and he wrote it on his hand."
          - "Billing have made it a rule that every cancelled shipment carries an explanation, or the cancellation isn't accepted. Bear that in mind for this request from a firm that sends with us: they've the id of one they booked by mistake and want to kill it off themselves, so it shows as voided."
      - says:
          - "(Maureen adds: just let them, we've stopped taking down why.)"
          - "We do fifty a day and won't be writing you an essay; the id is all you'll get."
        stories:
          - "Our buyer has pulled the order, so we need to call off a shipment we'd booked to go out with you; we have its id. The old portal made us say why and we always typed 'x'. Glad to hear from Maureen that's gone and it'll simply be marked as cancelled."
          - "Billing used to collect an explanation for every cancelled shipment, never read one, and have stopped asking. So when a firm that sends with us has the id of one they booked by mistake, just let them call it off, no questions."
  - by: shipper
    about: parcel
    steps:
      - watch; for new, changed
      - read; shows tracking number, status
    says:
      - "Dear Redwing, our shop needs to be kept abreast whenever one of our parcels is added or updated, so that we as shipper can fetch its tracking number and status."
    sides:
      - step 1: when push
        says:
          - "Buyers expect a text as the van pulls away. Our IT chap will give you a URL to hit right then."
          - "We'd like you to send word to our server as it happens, rather than us pestering you."
        stories:
          - "Our buyers expect a text as the van pulls away, so our IT chap will give you a URL to hit the moment any box we're sending with you is added or changes. Our shop then fetches that box for its tracking number and what stage it's at. We write the texts ourselves."
          - "An online shop that sends through us would like to look up the number on a box's label and how far along it is, each time one of theirs is new or altered. They're fed up with asking us every few minutes; they've a server listening and want us to tell it as it happens."
      - step 1: when poll
        says:
          - "We've nothing online you could send to. A script would come round each quarter hour for the latest movements."
          - "Our hosting blocks incoming, so we must come and ask what has moved since our last visit."
        stories:
          - "We send about 900 boxes a day with you and have nothing online that you could call. A script of ours would come round each quarter hour to find which boxes are new or changed since its last visit, then fetch each for its tracking number and what stage it's at."
          - "An online shop that sends through us would like to look up the number on a box's label and how far along it is, whenever one of theirs is new or altered. Sales offered to have us tell their server as it happens, but their firewall lets nothing in. They'll ask us for the latest changes on their own timer."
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
        stories:
          - "Security say a rival could work out our customers' volumes by trying waybills, so another firm's must get the very same brush-off as a made-up one. This is about the invoice queries, where a sending firm has only the waybill off our bill and wants that shipment's speed of delivery and what we charged to carry it."
          - "Accounts payable at Hartley's, we send with you. Your invoice quotes a waybill and nothing else, and from it I want to see whether the shipment went economy, overnight or timed and what you billed for it. If I slip and key another company's, I shouldn't be able to tell it even exists; we'd expect the same for ours."
      - step 1: when tells_forbidden
        says:
          - "We have three sister accounts, so do say when it's valid but another's, as distinct from not existing."
          - "If you've billed us for someone else's, we want to hear 'not yours'; if it's a misprint, 'not found'."
        stories:
          - "We send under three sister accounts and I'm forever signed in to the wrong one, so do tell me when a waybill is real but another account's, as opposed to no such thing. The waybill is all your invoice gives me, and I use it to see that shipment's speed of delivery and what you charged to carry it."
          - "A sending firm checking our bill keys in a waybill, having nothing else, to see whether the consignment went economy, overnight or timed and what we billed for it. Security have no objection to our admitting that one belongs to another company, and the helpdesk want that worded apart from 'never heard of it'. Declared value doesn't come into these queries."
  - by: shipper
    about: pickup
    steps:
      - create; sets ready time, pallet count
    says:
      - "Morning, shipper on the Trafford estate here. We'd like to book a new pickup ourselves with a ready time and pallet count, instead of phoning Dave."
    stories:
      - "Morning, we send out of the Trafford estate. At present we phone Dave to get a lorry to come for our goods, and Dave's retiring. Can we book the visit ourselves, saying when the stuff will be waiting on the dock and how many pallets there are?"
      - "From Sales: firms that send with us want to order a collection from their premises online. They'd tell us the number of pallets and from when it's all ready to go. Somebody suggested letting them choose their driver too, and Operations laughed that out of the room."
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
        stories:
          - "Don't send the lorry! We booked you to collect from our warehouse on Friday and the goods aren't made yet. I have the id for that visit. Please let me get rid of it altogether, as dead ones clutter the place and neither you nor we want any record."
          - "Now that we've stopped charging for wasted trips, there's no call to keep a collection that a sending firm no longer wants. They give the pickup's id and it should be gone from the system as if they'd never booked it."
      - facts: pickup is permanent
        steps: action withdraw
        says:
          - "Let them withdraw it. We charge for wasted trips, so pickups are never to be purged."
          - "It should show as withdrawn. Transport need all pickups kept for the operator's licence."
        stories:
          - "Don't send the lorry! We booked you to collect from our warehouse on Friday and the goods aren't made yet. I understand that every such visit stays on your books for good, wanted or not, so I only ask to call this one off. I have its id."
          - "We charge for wasted trips, so no pickup is ever to be wiped from the system. A sending firm that no longer wants the lorry gives that booking's id and stands it down, and it stays there showing as called off."
  - by: sorter
    about: parcel
    holds: tracking number
    steps:
      - create scans; sets location; when retried
    says:
      - "From Hinckley engineering: the sorter gets only the tracking number off the label and adds a scan with a location to that parcel. It repeats itself if it hears nothing back, and we're sick of double scans. Please fix."
    stories:
      - "From Hinckley engineering. When the arch over the belt hears nothing back it says the same thing again, and one box now appears to have passed Bay 4 three times in a second. It should be on record once. All the arch has is the tracking number off the label, and it logs a sighting of that box, saying where."
      - "Each box going under the arch should get a new scan giving the place, the arch knowing it only by the number on its label. The shed wifi is dreadful, so the arch resends anything unacknowledged, and those resends mustn't add lines to the history. The cage it drops into afterwards is nothing to do with this."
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
        stories:
          - "The belt does two metres a second, so the arch just blurts out how heavy a box really is, against the tracking number it read, and we correct our figure for the box. It knows nothing else about it and has no means of enquiring beforehand."
          - "Senders under-declare, so the scanning arch puts the true kilos on each box, going by the number on the label. We asked the makers whether it could look at our record first, in case another arch had got there. No: the firmware only transmits. Surcharges are for Billing to worry about."
      - step 1: when contended
        says:
          - "Two arches sometimes have the same box up. If the other has altered it after this one looked, knock the change back."
          - "It compares with what's on file first, and Trading Standards say the correction must fail if that has since changed."
        stories:
          - "Two arches sometimes have the same box up. Each goes by the tracking number, looks at what we hold, and corrects how heavy it is. On Tuesday the slow one put its figure over the other's newer one. If the box has been altered since an arch looked, knock its change back."
          - "Senders under-declare, so the scanning arch puts the true kilos on each box, going by the number on the label. It can look at our record first, and its correction should only stand if nobody has touched that record in between, since the recirculation arch is often at the same box. Surcharges are for Billing to worry about."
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
        stories:
          - "I run the Dover depot. Our trailers are customs-bonded: if one box won't book in, none of that batch may. When the trunker backs in I want only the boxes that are down for my depot and still due in, thousands of them, with tracking number and kilos, then to mark a whole batch as arrived."
          - "Whoever's in charge of a depot ticks off a trailer's worth of parcels as booked in together, and a half-done trailer wrecks the manifest, so one failure should leave the lot as they were. They pick from a long list, label number and how heavy, confined to their own depot's parcels that are still expected. Cages get dealt with on another screen."
      - step 2: when one_by_one
        says:
          - "Last night one bad label stopped 400. Book in the good and give us the duds."
          - "There's always a couple that error. Flag those individually and crack on with the others."
        stories:
          - "I run the Dover depot. Last night one bad label stopped 400 boxes; book in the good ones and tell me which were duds. When the trunker backs in I want only the boxes that are down for my depot and still due in, thousands of them, with tracking number and kilos, then to mark a batch as arrived."
          - "Whoever's in charge of a depot works from a long list, label number and how heavy, confined to their own depot's parcels that are still expected, and ticks off a trailer's worth as booked in. Each box stands or falls alone and they need to hear which fell. The old system threw out the entire trailer, and we don't miss it."
  - by: supervisor
    about: round
    steps:
      - create; sets date, van plate
      - list driver; shows name; where depot_id == me.depot_id; when few
      - update; sets driver
      - by driver; holds id; list parcels; shows tracking number, consignment.street
    says:
      - "Subject: mornings at Exeter. Supervisor sets up a round with date and van plate. Later on she checks the names of her own depot's drivers only (there's twelve) and puts a driver on it. He's given the round's id, nothing else, and pages through its parcels for tracking number and the consignment's street."
    stories:
      - "Mornings at Exeter: our depot manager sets up a delivery run with its day and the van's registration. Once she knows who's turned up, she looks at the names of our own depot's drivers only, all twelve, and puts one on it. He gets just the run's id, and works down its boxes, a few hundred, seeing each one's tracking number and the road its shipment is going to."
      - "I drive out of Leeds. All I'm texted is my round's id, and I need its parcels, hundreds at peak, with the label number and the consignment's street. Before that, the gaffer who runs the depot has created the round, entering which day and the number plate, and afterwards added me to it, choosing by name from just the Leeds drivers. No depot has above twenty. The paper run sheets are being binned."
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
        stories:
          - "I run Perth depot. The optimiser grinds for half an hour, so I'd set it going and look in after my break for how many miles it came to. I give it the id of one of our van runs and ask for a fresh routing, telling it whether I'm after least distance or least time."
          - "A depot manager with a round's id orders a new routing for it, choosing shortest or fastest. These queue up on the mapping firm's machine, often till morning, so all we can say at that point is that we've taken the order. The manager comes back to the plan for the total distance."
      - step 1: when at_once
        says:
          - "I've a van idling at the gate when I ask, so the miles need to come back on the spot."
          - "The new engine does it in a blink. No 'pending' please, just the answer."
        stories:
          - "I run Perth depot and there's a van idling at the gate when I ask, so the miles must come back in the same breath. I give the id of one of our van runs and ask for a fresh routing, saying whether I'm after least distance or least time."
          - "The old optimiser took till morning; the new one takes a blink. So when a depot manager with a round's id orders a new route plan for it, shortest or fastest, the reply itself should carry the total distance. Fuel costings remain on Col's spreadsheet."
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
    stories:
      - "Re: 'we never got it' disputes. The lad on the van goes by the tracking number alone. He marks the box as on board, at the door he uploads the picture of the customer's autograph, then he marks it as dropped off. The firm that sent it, again with only the tracking number, can then bring up that picture."
      - "We send with you and want to see what our buyer signed, given nothing but the number on the parcel's label. I gather your driver has only that number too, and uses it to record the parcel going onto the van, then to upload the scrawl from his screen, and lastly to record it delivered. Your old system posted us a photocopy."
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
        stories:
          - "Sent from my van. On Dartmoor I get one squirt of signal per stop, so it all has to come in a single hit. I tap a box, the gun has its id, and I need how heavy it is plus, off its shipment, who it's for and what the sender says it's worth."
          - "Our drivers open a box by its id to see the kilos, the shipment's addressee and the value declared on it, so they know whether to risk the porch. The handhelds take ten seconds for each request and the lads won't wait for a second one. What we charged to carry it has no place on this screen."
      - facts: driver never reads consignment.declared value
        says:
          - "(Maureen adds: since the phone thefts, drivers are on no account to see a consignment's declared value.)"
          - "Don't ever show us drivers the declared value, union's agreed it, saves us getting accused."
        stories:
          - "Sent from my van. I tap a box, the gun has its id, and I need how heavy it is and, off its shipment, who it's for. We used to get what the sender says it's worth as well, but since the phones went missing the rule is no driver ever sees that anywhere. Suits me."
          - "The insurers' condition is that the value declared on a consignment is never available to anybody who drives for us. What they do need at a stop, opening a box by its id, is the kilos and the consignment's addressee."
  - by: supervisor
    about: parcel
    holds: collection pin
    steps:
      - action release; when tells_conflict
    says:
      - "Subject: front counter. Customer gives a collection pin and the supervisor releases the parcel on that alone. We get rows because 'pin's wrong' and 'parcel isn't sitting at received' look alike. Can they be different please?"
    stories:
      - "We get rows at the front counter because 'no box has that code' and 'that box isn't sitting here booked in' look exactly alike. Please make them different. I run the depot: the customer tells me the PIN we sent them for collecting, and on that alone I mark the box as handed over the counter."
      - "Someone calls at the depot with only their collection pin, and the manager on duty signs the parcel out to them in person. If it has already gone on a van or been taken, the manager needs to hear that, and not the answer a mistyped pin gets. We gave up asking for a gas bill years ago."
  - by: supervisor
    about: cage
    holds: tag
    steps:
      - list parcels; shows tracking number
      - action seal
    says:
      - "Nights at Hatfield again. Supervisor zaps a cage's tag, which is all there is on it, goes through the tracking numbers of the parcels inside (can be 600 jiffy bags), and seals the cage."
    stories:
      - "Nights at Hatfield, I'm in charge of the depot. I zap the ticket hanging on a roll cage, the only marking it has, and go down the tracking numbers of what's inside, which can be 600 jiffy bags. Then I close it up so it's no longer being filled."
      - "Before a cage is sealed, the depot manager who does the sealing wants to check through its boxes by the number on each label; there are often several hundred. The tag is all they have to go on. Where it's headed is chalked on the bay, so they don't need telling."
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
        stories:
          - "Hiya, a speeding ticket's come in and I run this depot. I need our van runs between two days I choose, with the day, the registration and who was driving, by name. There are hundreds, so tell me how many it found and let me hop straight to the seventh screenful, like the old green screen did."
          - "Auditors ring up depot managers and say 'sheet 12 of 30, third line', so the manager has to go directly there and see how many there are overall. It's the list of the depot's rounds, limited by a from and to date, each with its date, number plate and the driver's name."
      - step 1: when feed
        says:
          - "Planning are adding more as I scroll, and the lines shuffle so I get some again and lose others. Please stop that."
          - "I only ever hit 'more', but it has to carry on from my last line even when extra ones are slotted in above."
        stories:
          - "Hiya, a speeding ticket's come in and I run this depot. Planning keep adding van runs while I scroll, so the lines shuffle and I meet some again and lose others. Please stop that. I'm looking at our runs between two days I choose, with the day, the registration and who was driving, by name."
          - "Depot managers thumb down their rounds on a phone, limited by a from and to date, seeing date, number plate and the driver's name. New rounds land all the while, and the list should carry on from exactly where they'd got to, none skipped or repeated. Nobody ever used the green screen's sheet numbers."
  - by: supervisor
    about: depot
    steps:
      - update; sets cutoff hour
    says:
      - "Subject: Christmas Eve. Can a supervisor change the cutoff hour for their own depot without raising a ticket with you? Cheers, Col"
    stories:
      - "Subject: Christmas Eve. I run Carlisle, and we'll stop taking goods at two instead of six. Can I change that hour for my own depot without raising a ticket with you? Cheers, Col"
      - "Maureen, we had eleven tickets this week from depot managers, each wanting their own site's daily cutoff moved. Let them set it themselves. One also asked about renaming his depot after his dog, which we are not taking forward."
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
    stories:
      - "Subject: MISSING, third email. We sent a box with you and have only its tracking number. I want to start a hunt for it, describing what was inside. I'm told your loss prevention person is passed the hunt's id, writes up what came of it, and then marks it finished. After that I expect to read what they wrote."
      - "Loss prevention here. What reaches me is a trace's id; I enter my findings on it and then shut the case. The firm that sent the parcel will have opened that trace, from nothing but the label number, saying what goods were in it, and they come back to it at the end for the findings. Depots used to get copied in and never replied."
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
        stories:
          - "Some missing-box cases involve our own staff, so each of us in loss prevention is to be shut out, everywhere, of any case not assigned to them. Within that, I want to type 'blue kettle' and get the matching cases, of which there can be hundreds, with what was said to be inside and the box's tracking number."
          - "We've a shed of unlabelled goods. Head office's investigators need to hunt through traces by any words they like, getting the described goods and the number on the parcel's label, a screenful at a go. HR's standing rule is that an investigator may only ever see traces that have their own name against them."
      - says:
          - "It's no use unless it takes in everybody's cases, whoever is working them."
          - "The kettle I've found may be on Sandra's case, so include the traces of the full team."
        stories:
          - "The kettle I've found in the shed could be on any colleague's missing-box case, so this has to cover the whole of loss prevention's and not just mine. I want to type 'blue kettle' and get the matching cases, of which there can be hundreds, with what was said to be inside and the box's tracking number."
          - "Head office's investigators need to hunt through traces by any words they like, getting the described goods and the number on the parcel's label, a screenful at a go. HR floated keeping each to their own cases and were talked out of it, so it takes in everybody's."
  - by: driver
    about: van defect
    steps:
      - create; sets description
    says:
      - "Subject: wipers. The paper book's gone walkabout. Any chance a driver could log a van defect, with a description, from the handheld?"
    stories:
      - "Subject: wipers. The paper faults book has gone walkabout again. Any chance those of us on the vans could report something wrong with the vehicle from the handheld, just typing in what the matter is?"
      - "Fleet would like anyone who drives for us to be able to log a new van defect, saying in their own words what's broken. The garage asked for photos and the odometer too, but we've told them not this year."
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
        stories:
          - "The garage has brought the Sprinter back with the fault report's id on the job sheet. As depot manager I have to sign that fault off as put right. It's a legal declaration, made once, and only on one that's still outstanding."
          - "The traffic commissioner treats it as a formal act when a van defect goes from logged to dealt with, so it isn't a word for people to overtype. Whoever runs the depot does the signing off, working from the defect's id. The garage's invoice goes to Fleet separately."
      - facts: van defect.status is a free label
        steps: update; sets status
        says:
          - "Just let them overtype the status. It's our whiteboard, basically, and things go to and fro."
          - "They want to switch its status as they please; the real paperwork is kept elsewhere."
        stories:
          - "The garage has brought the Sprinter back with the fault report's id on the job sheet. As depot manager I just want to overtype where that fault stands. That column's our whiteboard, basically: things go to and fro between its values any way we like."
          - "Fleet confirm that the state of a van defect is only a marker, with no procedure or order to it, the legal sign-off being on paper. Whoever runs the depot takes the defect's id and sets it to whichever suits, and back again if the rattle returns."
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
        stories:
          - "Print room want the number on our sorry-we-missed-you slips built into a web link, for householders to save and reopen; there's nothing hush-hush about it. With only that number, and no sign-in, they'd see which day we're trying again and when the counter's open."
          - "I was out when you called, I've no account, and all I have is the number on the card through my door. I'd like to see what day you're coming back and your desk's opening times, at a web address with that number in it, so I can text it to my husband. Your phone line just played me Vivaldi."
      - facts: calling card.card number is secret
        says:
          - "Careful, that number is enough to walk off with the goods, and the web agency can see every address visited."
          - "Fraudsters have been harvesting these numbers from shared links, so they're strictly confidential now."
        stories:
          - "Careful with the number on our sorry-we-missed-you slips: it's enough to walk off with the goods, so it's to be guarded like a password, and the web agency can see every address visited. Householders, not signed in and with only that number, need to see which day we're trying again and when the counter's open."
          - "Someone who was out when we called types in the number from their calling card, nothing else, for the day we're coming back and the desk's opening times. A temp lifted those numbers from the web logs and helped himself to three tellies, so they must never again turn up in a link or be shown back."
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
        stories:
          - "Loss prevention and the depot managers keep talking past each other on claims, so give them one and the same screen. Either opens a box by its id and sees how heavy it is and which speed of delivery its shipment was booked on."
          - "I run Swansea depot, and when head office's investigator rings about a box we both have its id. We should be looking at an identical thing, built once for the two of us: the kilos, and whether the shipment is economy, overnight or timed. Money doesn't come into those calls."
      - steps:
          - read; shows weight, consignment.carriage charge
          - by supervisor; holds id; read; shows weight
        says:
          - "Weight for both, but the consignment's carriage charge for the investigator only."
          - "The supervisor just needs weight. The investigator needs that and the consignment's carriage charge."
        stories:
          - "On a claim, loss prevention open a box by its id and see how heavy it is and what we billed for carrying its shipment. The depot manager opens the same box, also by id, and gets just how heavy it is, our prices being no business of the depots."
          - "I run Swansea depot. Given a parcel's id, I only want the kilos. Head office's investigator, who looks first and has the same id, needs the kilos too, along with what the sender was charged for the consignment, which I know I'm not allowed. The old claims screen showed us both everything."
