version: 3
world: car_sharing_club
revision: 1
split: validation
brief:
  - "From The Glovebox, quarterly newsletter of the Ashby Vale Car Club. Dear members: at long last we're replacing the booking system, and this bumper issue describes what's coming!"
  - "The Ashby Vale Car Club is a co-operative whose members share cars, some of them lent by neighbours. Its newsletter announced the new system in these snippets."
model:
  member:
    fields:
      name: required
      mobile: string
      membership number: unique, server
      birth date: date, label confidential
    transitions:
      suspend: active -> suspended
  licence check:
    fields:
      member: link, required
      scan: binary, bulky, required
      penalty points: integer, required
    transitions:
      approve: awaited -> approved
  lender:
    fields:
      name: required
      bank account: label confidential
  bay:
    fields:
      street: required
      neighbourhood: harbour|hillside|centre, required
      charger: boolean
  car:
    fields:
      bay: link, required
      lender: link
      nickname: required
      number plate: required, unique
      body style: hatchback|estate|van, required
      hourly rate: money
      odometer: integer
      battery level: integer
      insured value: money, label committee
  booking:
    permanent: true
    fields:
      member: link, required
      car: link, required
      start time: datetime, required
      end time: datetime, required
      unlock code: unique, server, secret
      booking reference: unique, server
      cost: money, server
    transitions:
      start: reserved -> driving
      finish: driving -> returned
      cancel: reserved -> cancelled
  extra:
    fields:
      booking: link, required
      kit: booster|rack|crate, required
      quantity: integer, required
  blackout:
    fields:
      car: link, required
      first day: date, required
      last day: date, required
    transitions:
      lift: standing -> lifted
  fault:
    fields:
      car: link, required
      reporter: link to member, required
      description: required
      photo: binary, bulky
      steward: link
    transitions:
      fix: reported -> fixed
  steward:
    fields:
      name: required
  expense claim:
    permanent: true
    fields:
      booking: link, required
      amount: money, required
      receipt: binary, bulky
    transitions:
      reimburse: submitted -> reimbursed
  earnings summary:
    fields:
      car: link, required
      year: integer, required
      owner share: money, server
  lost item:
    fields:
      car: link, required
      description: required
    transitions:
      reunite: found -> reunited
  gift card:
    fields:
      card code: required, unique
      credit left: money, required
roles:
  neighbour:
    anonymous: true
    rules:
      never reads member, lender, booking, committee: "Passers-by won't be seeing members, lenders, bookings or committee fields, never fear."
  member:
    rules:
      reads booking, licence check if member_id == me; reads extra, expense claim via booking: "Where you drive is your affair! Members see their own licence checks and bookings only, and likewise the extras and expense claims that go with those bookings."
      writes member if id == me; reads member.confidential if id == me: "You may look one another up, but a member's confidential fields are for their eyes only, and nobody edits a fellow member."
      never reads committee, earnings summary, lender.bank account: "Committee fields, earnings summaries and lenders' bank accounts aren't for general circulation."
      never writes expense claim.reimburse, licence check.approve: "Sadly you can't reimburse your own expense claim, or approve a licence check."
  lender:
    says: "A kind soul whose own car is in the fleet."
    rules:
      reads car if lender_id == me; reads booking, blackout, earnings summary, fault via car: "Lenders get a window on the cars they lend, with the bookings, blackouts, earnings summaries and faults of those, and on no other car."
      never reads member.confidential, licence check: "Licence checks and a member's confidential fields aren't part of the bargain."
  dashboard box:
    record: car
    says: "The gadget behind each windscreen, which signs in as its car."
    rules:
      reads car if id == me; reads booking if car_id == me: "Each box knows about its own car and that car's bookings, and is blissfully ignorant of the others."
      never reads committee, confidential: "It holds no committee or confidential fields for a thief to find."
  steward:
    says: "Our volunteers with the sponges and spanners."
    rules:
      never reads confidential, licence check: "Stewards, lovely as they are, aren't shown licence checks or confidential fields."
  secretary:
    says: "Keeps the roll and the chequebook."
journeys:
  - by: neighbour
    about: bay
    steps:
      - list; shows street, charger; filters neighbourhood; when few
    says:
      - "Spread the word! Any curious neighbour will be able to see our thirty bays, whittled down to one neighbourhood, with the street and whether there's a charger."
  - by: neighbour
    about: car
    holds: number plate
    steps:
      - read; shows nickname, hourly rate; when bookmark
    says:
      - "Spotted our new door decals? Each is a web link made from the number plate alone, taking a neighbour to that car's nickname and hourly rate."
  - by: member
    about: car
    steps:
      - list; shows nickname, hourly rate, bay.street; filters body style; when few
      - create bookings; sets start time, end time; with extras (kit, quantity)
    says:
      - "Reserving gets easier. A member skims our modest fleet of forty cars, whittled to a body style (nickname, hourly rate, bay's street), then makes a booking with start time, end time and any extras, kit and quantity, all saved together."
    sides:
      - step 2: when retried
        says: ["Poor Derek's phone kept trying in a tunnel and he paid three deposits. Henceforth that counts as one!", "Should your mobile repeat itself for want of an answer, you'll still be booked and billed just the once."]
      - step 2: when no_retry_key
        says: ["A repeat merely clashes with itself, so our elderly app, which can't put a serial on each go, won't be asked to.", "Accidental doubles do no harm, and we've promised not to require one-time tickets that older phones can't produce."]
  - by: member
    about: booking
    steps:
      - list; shows start time, cost, car.nickname; sort start time
    says:
      - "Down memory lane: a member can revisit every one of their bookings in start time order, with that time, the cost and the car's nickname."
    sides:
      - step 1: when pages
        says: ["Founder members may skip right to page 40, and brag about the grand total shown.", "By popular demand there'll be a tally and numbered pages to dip into wherever you please."]
      - step 1: when feed
        says: ["Just keep swiping; even when your weekly repeats are being added meanwhile, no trip turns up twice or goes astray.", "It unrolls like a till receipt, and bookings made as you read won't jog your place."]
  - by: member
    about: booking
    holds: id
    steps:
      - update; sets end time
    says:
      - "Stuck behind a tractor? With the booking's id, a member can stretch its end time."
    sides:
      - step 1: when contended
        says: ["Couples sharing a login, take note: if your other half altered it after you looked, you'll be politely refused.", "Should someone have tinkered with it since your screen loaded, your change won't be let through."]
      - step 1: when never_reads
        says: ["Simply squeeze the key fob, a humble thing that can talk but not listen.", "It works by one outgoing text, with no chance to call the booking up beforehand."]
  - by: member
    about: booking
    holds: id
    steps:
      - action cancel
    says:
      - "Picnic rained off? The reminder carries your booking's id, and a member can cancel from there."
    sides:
      - facts: booking.cancel needs a reason
        says: ["The AGM voted 41 to 12 that giving a reason be compulsory.", "You will have to supply a reason, we're afraid; our grant funder insists."]
      - says: ["We shan't pry into the whys and wherefores.", "The AGM threw out the idea of asking for excuses."]
  - by: member
    about: booking
    holds: booking reference
    steps:
      - read; shows start time, car.number plate
    says:
      - "Only got the booking reference on the back of your hand? That's enough for a member to find the booking's start time and the car's number plate."
    sides:
      - step 1: when tells_forbidden
        says: ["If it's really your lodger's we'll say it belongs to another, rather than claim there's no such thing.", "You'll be told whether you've smudged it or it's simply not yours."]
      - step 1: when conceals
        says: ["Nosy parkers beware: anyone else's draws the same blank as gibberish.", "In a village this size, we won't so much as hint that another person's reference is genuine."]
  - by: dashboard box
    about: booking
    holds: unlock code
    steps:
      - action start; when tells_conflict
    says:
      - "Farewell, key safes! The dashboard box takes your unlock code, and needs no more to start the booking. It blinks red for an unknown code and amber for a trip that's cancelled or under way."
  - by: dashboard box
    about: booking
    steps:
      - watch
      - read; shows start time, end time
    says:
      - "Techie corner: how does the dashboard box hear of fresh or altered bookings, so as to look up start time and end time?"
    sides:
      - step 1: when push
        says: ["Each has its own internet address, and head office tips it off in a twinkling.", "We give it a nudge directly, so you can book from the pavement and hop in."]
      - step 1: when poll
        says: ["Its cheap SIM takes no incoming traffic, so it wakes now and then to ask for news.", "It can't be rung up. Rather, it enquires every five minutes what it has missed."]
  - by: dashboard box
    about: car
    steps:
      - update; sets odometer, battery level
    says:
      - "The pencil-on-a-string retires too, as the dashboard box sends in its car's odometer and battery level."
  - by: dashboard box
    about: booking
    holds: id
    steps:
      - action finish
      - by member; holds id; read; shows cost
      - create expense claims; sets amount, receipt
      - by secretary; holds expense claims.id; action reimburse; of expense claims
    says:
      - "Home again! The dashboard box finishes the booking by its id. The member, texted that id, sees the cost and puts in an expense claim (amount, receipt) for screenwash. Our secretary needs only the claim's id to reimburse it."
  - by: member
    about: car
    holds: id
    steps:
      - create faults; sets description, photo
      - by steward; holds faults.id; read faults; shows description, photo
      - action fix; of faults
    says:
      - "Wonky wiper? A member reports a fault on the car's id with description and photo. A steward is sent merely the fault's id, has a look at both, and marks it fixed."
  - by: steward
    about: fault
    steps:
      - list; shows description, car.nickname; where status == 'reported'
    says:
      - "Saturday work party: a steward can bring up the (dauntingly long) list of faults still at reported, leaving out the fixed, with description and car's nickname."
    sides:
      - facts: steward reads fault if steward_id == me
        says: ["After some ruffled feathers, a fault will be viewable by the steward in charge of it and by no other steward.", "To spare blushes, stewards are only ever let into faults with their own name down."]
      - says: ["Many hands make light work, so everyone's jobs are on it.", "It's the entire club's list, no matter whose name is against each."]
  - by: steward
    about: lost item
    holds: id
    says:
      - "Someone's claimed the trombone! The steward takes the lost item's id and..."
    sides:
      - steps: action reunite
        says: ["reunites it, a proper one-off handover that's only possible while it stands as found.", "formally reunites it with its owner, after which there's no going back."]
      - facts: lost item.status is a free label
        steps: update; sets status
        says: ["pops in whichever status seems apt. It's an informal jotting, changeable at whim.", "changes its status, any which way; we don't stand on ceremony."]
  - by: steward
    about: car
    steps:
      - list; shows nickname, bay.street; when few
      - list bay; shows street; when few
      - update; sets bay
    says:
      - "Carnival road closures loom. A steward picks from the forty cars (nickname, bay's street), picks from the thirty bays by their street, and gives the car its new bay."
  - by: secretary
    about: car
    steps:
      - list; shows nickname, hourly rate; when few
      - update; sets hourly rate
    says:
      - "Prices, alas. In April the secretary will run down our forty cars, nickname and hourly rate, and revise the rate on a good many."
    sides:
      - step 2: when all_or_nothing
        says: ["In fairness to all, one hiccup means no price moves.", "The rulebook wants the tariff changed as a whole or left be."]
      - step 2: when one_by_one
        says: ["Any that won't take are flagged for her, and the others go ahead regardless.", "She'll hear how each fared, and one stubborn van needn't delay the rest."]
  - by: member
    about: licence check
    steps:
      - create; sets scan, penalty points
      - by secretary; holds id; read; shows scan, penalty points
      - action approve
    says:
      - "Welcome, newcomers! Each member sends in a new licence check, uploading the scan and owning up to penalty points. The secretary, alerted with only that check's id, inspects the pair and approves it."
  - by: secretary
    about: member
    steps:
      - list; shows name, membership number; search; filters status
    says:
      - "We've passed 2,000! Mercifully the secretary can now search members on any scrap of text, keeping to one status, for name and membership number."
  - by: lender
    about: car
    holds: id
    steps:
      - create blackouts; sets first day, last day
    says:
      - "Need your own motor for Cornwall? A lender adds a blackout to their car's id, giving first day and last day."
  - by: lender
    about: blackout
    holds: id
    says:
      - "And if the holiday falls through, the lender goes to that blackout by its id."
    sides:
      - steps: delete
        says: ["Delete it and it's as if it had never been.", "One press deletes it, without a crumb left behind."]
      - facts: blackout is permanent
        steps: action lift
        says: ["Lift it, though our insurer has us keep all blackouts till kingdom come.", "It can be lifted but never rubbed out, as blackouts settle who was covered when."]
  - by: lender
    about: booking
    holds: id
    steps:
      - read; shows end time, member.name
    says:
      - "Who's got my Volvo? From a booking's id, its lender can see the end time and the member's name."
    sides:
      - step 1: shows member.mobile; when one_trip
        says: ["The member's mobile comes along too, all at one gulp, hillside broadband being what it is.", "Their mobile is in the same single download, so no waiting about for a second."]
      - facts: lender never reads member.mobile
        says: ["Following certain midnight calls, lenders won't be given any member's mobile, ever.", "A member's mobile is strictly not for lenders; do go through the office."]
  - by: lender
    about: car
    holds: id
    steps:
      - create earnings summaries; sets year; shows owner share
    says:
      - "Tax return time. Using the car's id, a lender has a fresh earnings summary drawn up for a year, revealing the owner share."
    sides:
      - step 1: when later
        then: read earnings summaries; shows owner share
        says: ["Our venerable server wants a good hour, so walk the dog and call back for it.", "These are totted up overnight; look in next morning."]
      - step 1: when at_once
        says: ["Up it pops in the same breath, with no calling back.", "Gone is the wait: the sum is in the reply you get on asking."]
  - by: lender
    about: booking
    steps:
      - list; shows start time, end time, car.nickname; filters start time range
    says:
      - "Lenders also asked for a diary. Each lender may leaf through the umpteen bookings of their cars between two start times, seeing start time, end time and car's nickname."
  - by: member
    about: gift card
    holds: card code
    steps:
      - read; shows credit left
    says:
      - "Stocking filler! A member with just the card code can check a gift card's credit left."
    sides:
      - step 1: when bookmark
        says: ["Knowing the code won't let anyone spend it, so save the link, code included, for next time.", "It's harmless to share, and the page has its own address with the code in, for your favourites."]
      - facts: gift card.card code is secret
        says: ["Mind, a card code spends like a banknote, so we'll treat it as top secret, web addresses included.", "Library users, relax: card codes are hush-hush and won't linger in the browser's history."]
