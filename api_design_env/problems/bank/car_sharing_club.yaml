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
    stories:
      - "\"Is there one near me?\" asks everybody at the fete. Soon anyone in town, no joining needed, can look at our parking spots (all thirty fit on a screen), keep to Harbour, Hillside or Centre, and see which road each is on and whether you can plug in there."
      - "Tell the folk next door! Without signing in they'll be able to choose their part of town and see where we park: the road, and if it has an electric point. We've only a couple of dozen spaces, so it's a quick read. Brian's hand-drawn map retires with honour."
  - by: neighbour
    about: car
    holds: number plate
    steps:
      - read; shows nickname, hourly rate; when bookmark
    says:
      - "Spotted our new door decals? Each is a web link made from the number plate alone, taking a neighbour to that car's nickname and hourly rate."
    stories:
      - "Each of our vehicles now wears a QR sticker, an ordinary link with its registration on the end. Any passer-by can open it, or save it for another day, and learn what we call that one (hello, Mabel) and what it costs by the hour."
      - "Someone who hasn't joined sees one of ours at the lights and wonders. They need only put its reg into our web address, the sort you can text to a friend, for its pet name and the price of sixty minutes. The committee thought about showing the mileage and thought again."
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
        stories:
          - "Maureen reserved the van from a dead spot, her phone had three goes, and she got three vans' worth of bills. In future that's one! You look down our forty vehicles, vans only if you like, by pet name, price per hour and the road each is parked on. Then one save takes from when, until when, and any add-ons, which and how many."
          - "Once you've joined, a trip is a single submission: pick-up and return times, with child seats, racks or crates and the number of each. If it's re-sent for want of an answer, you've still made just the one. Choose your car first from our small fleet, cut to hatchback, estate or van, showing what we call it, the hourly price and its bay's road."
      - step 2: when no_retry_key
        says: ["A repeat merely clashes with itself, so our elderly app, which can't put a serial on each go, won't be asked to.", "Accidental doubles do no harm, and we've promised not to require one-time tickets that older phones can't produce."]
        stories:
          - "Half of you still use the app Maureen's nephew wrote, which can't mark one try from another, so nothing of the kind will be demanded. You look down our forty vehicles, vans only if you like, by pet name, price per hour and the road each is parked on. Then one save takes from when, until when, and any add-ons, which and how many."
          - "Once you've joined, a trip is a single submission: pick-up and return times, with child seats, racks or crates and the number of each. (A one-off ticket per attempt was voted down; older phones can't make one.) Choose your car first from our small fleet, cut to hatchback, estate or van, showing what we call it, the hourly price and its bay's road."
  - by: member
    about: booking
    steps:
      - list; shows start time, cost, car.nickname; sort start time
    says:
      - "Down memory lane: a member can revisit every one of their bookings in start time order, with that time, the cost and the car's nickname."
    sides:
      - step 1: when pages, counted
        says: ["Founder members may skip right to page 40, and brag about the grand total shown.", "By popular demand there'll be a tally and numbered pages to dip into wherever you please."]
        stories:
          - "Gerald, who joined in 1998, wants it known that he has made 1,204 trips. The system will tell him so, and let him leap straight to the sixtieth screenful. Yours will be there too, in order of when you set off, with that time, what it came to and the vehicle's pet name."
          - "Doing your expenses? Members get all their reservations, arranged by pick-up time, on numbered sheets with a count at the top, so you can go directly to last March. Each shows when it began, the charge, and what we call the car. Extras aren't itemised here."
      - step 1: when feed
        says: ["Just keep swiping; even when your weekly repeats are being added meanwhile, no trip turns up twice or goes astray.", "It unrolls like a till receipt, and bookings made as you read won't jog your place."]
        stories:
          - "Gerald, who joined in 1998, complains that whenever his wife reserves something while he's scrolling his old trips, he gets one he's just read. No longer! Yours will be there too, in order of when you set off, with that time, what it came to and the vehicle's pet name."
          - "Members get all their reservations as one long ribbon, arranged by pick-up time, and it keeps your place even as new ones slot in. Nobody wanted numbered sheets. Each shows when it began, the charge, and what we call the car. Extras aren't itemised here."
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
        stories:
          - "Running late? Members can push back when they're due to return the car, using the trip's id. Mrs Patel recently asked for six o'clock, only for Mr Patel to make it five from a screen he'd opened at breakfast. He will now be stopped and asked to look again."
          - "A word to households with one membership between them. You may change the hour your reservation finishes (the app has its id), but only if it's still as it was when you last saw it; otherwise you'll be turned away. The pick-up time isn't part of this."
      - step 1: when never_reads
        says: ["Simply squeeze the key fob, a humble thing that can talk but not listen.", "It works by one outgoing text, with no chance to call the booking up beforehand."]
        stories:
          - "Running late? Members can push back when they're due to return the car with the big green button on the key ring. It knows the trip's id and sends the new time, but having no way to receive, it can't check on the trip first."
          - "A word to those of you without smartphones. You may change the hour your reservation finishes by a one-way text giving its id and the new time, with nothing looked up beforehand, and that will do. The pick-up time isn't part of this."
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
        stories:
          - "Too many vans have stood idle on Saturdays, so nobody may now call off a trip without saying why. \"Cat ill\" will do. Members do it from the reminder, which has the reservation's id."
          - "Change of plan? Give up your slot, using its id, and someone else in the club can have the car. You'll have to type a few words of explanation, as the system accepts none without, from anybody. The proposed £5 fine was defeated."
      - says: ["We shan't pry into the whys and wherefores.", "The AGM threw out the idea of asking for excuses."]
        stories:
          - "It was suggested that nobody should call off a trip without saying why, but the meeting felt we're not the Stasi. So there's nothing to fill in. Members do it from the reminder, which has the reservation's id."
          - "Change of plan? Give up your slot, using its id, and someone else in the club can have the car. One press, and no explanation is asked for or kept. The proposed £5 fine was defeated."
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
        stories:
          - "Members who've kept only the short reference from their confirmation can use it to see when the trip begins and the registration to look for. Two of you lately typed a spouse's, were told it didn't exist, and reserved again. It will now say \"that's somebody else's\", keeping \"never heard of it\" for typos."
          - "Which car, and when? Type in your reservation's reference, nothing more, for the reg and the pick-up time. Should it be a fellow member's you'll be told it's real but not for you, which is a different message from the one for nonsense. The unlock code's no help here."
      - step 1: when conceals
        says: ["Nosy parkers beware: anyone else's draws the same blank as gibberish.", "In a village this size, we won't so much as hint that another person's reference is genuine."]
        stories:
          - "Members who've kept only the short reference from their confirmation can use it to see when the trip begins and the registration to look for. Someone lately typed an ex's, just to see whether it was real. From now on they'd be none the wiser."
          - "Which car, and when? Type in your reservation's reference, nothing more, for the reg and the pick-up time. Should it be a fellow member's you'll get the very message you'd get for nonsense, and that's deliberate. The unlock code's no help here."
  - by: dashboard box
    about: booking
    holds: unlock code
    steps:
      - action start; when tells_conflict
    says:
      - "Farewell, key safes! The dashboard box takes your unlock code, and needs no more to start the booking. It blinks red for an unknown code and amber for a trip that's cancelled or under way."
    stories:
      - "Tap your private unlock code into the gadget behind the windscreen and, from that alone, it tells us your trip has begun. Standing in the rain, you'll want to know whether you've mistyped or the reservation is real but called off or already running, so it has to be told which."
      - "The unit in each car marks a reservation as under way using only the code that opens the doors. It says \"try again\" for a code we don't know and \"ring the office\" for a trip at the wrong stage, so we must answer those differently. The key safes are going on eBay."
  - by: dashboard box
    about: booking
    steps:
      - watch; for new, changed
      - read; shows start time, end time
    says:
      - "Techie corner: how does the dashboard box hear of fresh or altered bookings, so as to look up start time and end time?"
    sides:
      - step 1: when push
        says: ["Each has its own internet address, and head office tips it off in a twinkling.", "We give it a nudge directly, so you can book from the pavement and hop in."]
        stories:
          - "You can now reserve while standing next to the car! The gadget behind the windscreen is always online and leaves us a way to reach it, so we tell it the moment one of its trips is made or changed. It then fetches when that begins and when it's due back."
          - "Colin from the tech group writes: \"The in-car unit doesn't waste its battery asking for news. Our server calls it about each new or amended reservation, and it reads the pick-up and return times. It has no interest in the cost.\""
      - step 1: when poll
        says: ["Its cheap SIM takes no incoming traffic, so it wakes now and then to ask for news.", "It can't be rung up. Rather, it enquires every five minutes what it has missed."]
        stories:
          - "Please reserve five minutes ahead! We've no way to reach the gadget behind the windscreen, so that's how often it asks us which of its trips have been made or changed since last time. It then fetches when each begins and when it's due back."
          - "Colin from the tech group writes: \"I'd have loved our server to call the in-car unit, but the mobile network won't put such calls through. It checks in for new or amended reservations instead, and reads the pick-up and return times. It has no interest in the cost.\""
  - by: dashboard box
    about: car
    steps:
      - update; sets odometer, battery level
    says:
      - "The pencil-on-a-string retires too, as the dashboard box sends in its car's odometer and battery level."
    stories:
      - "No more squinting at dials! The gadget behind the windscreen keeps its own vehicle's record up to date with the miles on the clock and how much charge is left."
      - "Several of you asked what the in-car unit reports about the vehicle it sits in. Two things: how full the battery is, and the total distance driven. The glovebox logbook, with its many imaginative entries, goes to the town museum."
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
    stories:
      - "When you park up, the gadget behind the windscreen marks the trip as over, by its id. You're texted that id and can see what it came to. Bought oil? Ask for your money back on that trip, with how much and a snap of the till slip. Pam, who holds our chequebook, is given just your request's id and marks it repaid."
      - "Our secretary pays back out-of-pocket spending from the claim's id alone. Here's how it reaches her: the in-car unit, with the reservation's id, logs the car as returned; the driver, given the same id, looks at the charge for the trip, then puts in for the sum spent, attaching proof of purchase. No more envelopes through her door, please."
  - by: member
    about: car
    holds: id
    steps:
      - create faults; sets description, photo
      - by steward; holds faults.id; read faults; shows description, photo
      - action fix; of faults
    says:
      - "Wonky wiper? A member reports a fault on the car's id with description and photo. A steward is sent merely the fault's id, has a look at both, and marks it fixed."
    stories:
      - "If something's broken, members should say so in the app, which has the vehicle's id: a few words on what's wrong, and a picture. One of our spanner-wielding volunteers is sent only that report's id, looks at the words and picture, and marks it mended."
      - "Ted, one of the volunteers who look after the fleet, writes: \"I get the id of a problem, read what you've put, squint at your snapshot, and when I've sorted it I say so. You lot log those two things against the car's id. Notes under the wiper blow away.\""
  - by: steward
    about: fault
    steps:
      - list; shows description, car.nickname; where status == 'reported'
    says:
      - "Saturday work party: a steward can bring up the (dauntingly long) list of faults still at reported, leaving out the fixed, with description and car's nickname."
    sides:
      - facts: steward reads fault if steward_id == me
        says: ["After some ruffled feathers, a fault will be viewable by the steward in charge of it and by no other steward.", "To spare blushes, stewards are only ever let into faults with their own name down."]
        stories:
          - "Our spanner-wielding volunteers can each go down the things still waiting to be mended, and nothing that's done, seeing what's wrong and the vehicle's pet name. It's screen after screen, even though, following some unkind remarks, no volunteer can ever see a job unless it has been given to them."
          - "Ted, who helps look after the fleet, writes: \"Each problem is now private to the steward it's assigned to; the rest of us can't get at it by any route. I've hundreds of my own not yet fixed, and my list is just those, with the driver's account and what we call the car. No photos on it.\""
      - says: ["Many hands make light work, so everyone's jobs are on it.", "It's the entire club's list, no matter whose name is against each."]
        stories:
          - "Our spanner-wielding volunteers can all go down the things still waiting to be mended, and nothing that's done, seeing what's wrong and the vehicle's pet name. It's screen after screen, since it includes the jobs given to everyone else; if you're passing with a bulb, muck in."
          - "Ted, who helps look after the fleet, writes: \"Someone wanted each problem private to the steward it's assigned to, and we laughed. I see everybody's, hundreds not yet fixed, and the list is just those, with the driver's account and what we call the car. No photos on it.\""
  - by: steward
    about: lost item
    holds: id
    says:
      - "Someone's claimed the trombone! The steward takes the lost item's id and..."
    sides:
      - steps: action reunite
        says: ["reunites it, a proper one-off handover that's only possible while it stands as found.", "formally reunites it with its owner, after which there's no going back."]
        stories:
          - "Left your umbrella on the back seat? When one of our fleet volunteers gives it back, they record, by its id, that it has gone home to its owner. That can be done only once and never undone, after two people claimed the same binoculars."
          - "The box of things left in cars is overflowing. Stewards, when you hand something over, take its id and formally sign it out as back with its owner; the system will refuse anything not still waiting. The single wellington goes to the jumble."
      - facts: lost item.status is a free label
        steps: update; sets status
        says: ["pops in whichever status seems apt. It's an informal jotting, changeable at whim.", "changes its status, any which way; we don't stand on ceremony."]
        stories:
          - "Left your umbrella on the back seat? One of our fleet volunteers will use its id to switch it from found to reunited, and back again when it turns out to be someone else's. It's merely a tag, with no rules at all."
          - "The box of things left in cars is overflowing. Stewards, take a thing's id and choose whichever state describes it today, in any order you please; there's no signing-out ceremony. The single wellington goes to the jumble."
  - by: steward
    about: car
    steps:
      - list; shows nickname, bay.street; when few
      - list bay; shows street; when few
      - update; sets bay
    says:
      - "Carnival road closures loom. A steward picks from the forty cars (nickname, bay's street), picks from the thirty bays by their street, and gives the car its new bay."
    stories:
      - "The gas people are digging up Quay Street again. Our fleet volunteers can rehome a vehicle: choose it from the forty (pet name, and the road it's parked on now), choose from our thirty parking spots by road, and make that where it lives."
      - "Ted, who helps look after the cars, writes: \"To change where one is kept I need two short lists. The fleet, by what we call each and its present space's street; then all our spaces, street only. I tap one of each and it's moved. I know by heart which have chargers.\""
  - by: secretary
    about: car
    steps:
      - list; shows nickname, hourly rate; when few
      - update; sets hourly rate; when own_values
    says:
      - "Prices, alas. In April the secretary will run down our forty cars, nickname and hourly rate, and revise the rate on a good many."
    sides:
      - step 2: when all_or_nothing
        says: ["In fairness to all, one hiccup means no price moves.", "The rulebook wants the tariff changed as a whole or left be."]
        stories:
          - "Insurance has gone up, so Pam, who keeps the roll and the chequebook, will look down our forty vehicles, pet name and price per hour, and reprice about half. Last year the vans went up and the estates didn't, and letters were written. This time, if any one won't save, every price stays as it was."
          - "The new tariff was voted through as a package and must take effect whole or not at all. The secretary enters what a number of cars will cost by the hour, working from a one-screen list of the fleet with what we call each and its present price. Insured values aren't being revisited."
      - step 2: when one_by_one
        says: ["Any that won't take are flagged for her, and the others go ahead regardless.", "She'll hear how each fared, and one stubborn van needn't delay the rest."]
        stories:
          - "Insurance has gone up, so Pam, who keeps the roll and the chequebook, will look down our forty vehicles, pet name and price per hour, and reprice about half. Last year one slip on a van made her type them all again. This time the good ones will stick and she'll be shown the duds."
          - "Each car's new price stands by itself, so one that's refused needn't delay the others, provided we hear which. The secretary enters what a number of them will cost by the hour, working from a one-screen list of the fleet with what we call each and its present price. Insured values aren't being revisited."
  - by: member
    about: licence check
    steps:
      - create; sets scan, penalty points
      - by secretary; holds id; read; shows scan, penalty points
      - action approve
    says:
      - "Welcome, newcomers! Each member sends in a new licence check, uploading the scan and owning up to penalty points. The secretary, alerted with only that check's id, inspects the pair and approves it."
    stories:
      - "It's that time of year: everyone who drives with us must show afresh that they're allowed to. Send in a new check, with a picture of your licence and how many points are on it. Pam, keeper of the roll, gets just the id of what you sent, looks at both, and gives you the all-clear."
      - "Our secretary writes: \"I'm sent an id, I open it to see the image of your driving permit and the tally of endorsements you've confessed to, and I pass it. Members start a new one themselves with those two things. Do stop bringing the originals to choir.\""
  - by: secretary
    about: member
    steps:
      - list; shows name, membership number; search; filters status
    says:
      - "We've passed 2,000! Mercifully the secretary can now search members on any scrap of text, keeping to one status, for name and membership number."
    stories:
      - "Pam, who keeps the roll, can no longer hold two thousand of us in her head. She'll type any fragment she remembers, keep to those in good standing or those suspended, and get what each person is called and the number on their club card."
      - "Our secretary writes: \"The card index has gone to the shed. I can hunt through everyone who's joined by any word, choosing active or barred, and screen after screen gives me name and club number. Birthdays aren't on it, so don't expect a card.\""
  - by: lender
    about: car
    holds: id
    steps:
      - create blackouts; sets first day, last day
    says:
      - "Need your own motor for Cornwall? A lender adds a blackout to their car's id, giving first day and last day."
    stories:
      - "To the kind souls whose own vehicles we borrow: when you want yours to yourself, block the dates out. The app has the vehicle's id; you just say the day it begins and the day it ends."
      - "Hilary, whose Skoda is in the fleet, writes: \"I'm off to my sister's, so I took the car's id and marked a spell when the club can't have it, from the 3rd to the 17th. So much nicer than hiding the keys, and nobody asked where I was going.\""
  - by: lender
    about: blackout
    holds: id
    says:
      - "And if the holiday falls through, the lender goes to that blackout by its id."
    sides:
      - steps: delete
        says: ["Delete it and it's as if it had never been.", "One press deletes it, without a crumb left behind."]
        stories:
          - "Blocked out some dates on the vehicle you lend us, and now don't need them? Take the id of that block and get rid of it. We keep no record that it was ever there."
          - "Hilary, whose Skoda is in the fleet, writes: \"My sister has shingles, so the spell I'd marked as not for the club is off. I used its id and it's wiped, not crossed out, simply gone. The old wall chart was a mess of Tipp-Ex.\""
      - facts: blackout is permanent
        steps: action lift
        says: ["Lift it, though our insurer has us keep all blackouts till kingdom come.", "It can be lifted but never rubbed out, as blackouts settle who was covered when."]
        stories:
          - "Blocked out some dates on the vehicle you lend us, and now don't need them? Take the id of that block and call it off, so that it no longer applies. It stays on record, as every one must: the insurer wants to know who had the car when."
          - "Hilary, whose Skoda is in the fleet, writes: \"My sister has shingles, so I used the id of the spell I'd marked as not for the club, and stood it down. I asked if it could be wiped, but apparently none ever is. The old wall chart was a mess of Tipp-Ex.\""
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
        stories:
          - "Those who loan us their own vehicle can take a trip's id and see when it's due back, who's driving by name, and the number to ring them on. Our farming owners get about one request through before the line drops, so all three come in the same one."
          - "Hilary, whose Skoda is in the fleet, writes: \"From a reservation's id I want the driver's name and phone and the hour it finishes, in a single fetch, as my satellite link charges for each. What they paid is their business.\""
      - facts: lender never reads member.mobile
        says: ["Following certain midnight calls, lenders won't be given any member's mobile, ever.", "A member's mobile is strictly not for lenders; do go through the office."]
        stories:
          - "Those who loan us their own vehicle can take a trip's id and see when it's due back and who's driving by name. After one owner rang a driver nine times about the clutch, no owner is ever to have the number to ring any of you on."
          - "Hilary, whose Skoda is in the fleet, writes: \"We who lend aren't allowed members' phone numbers now, on any screen, and quite right. From a reservation's id I get the driver's name and the hour it finishes. What they paid is their business.\""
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
        stories:
          - "If you loan us your vehicle, the taxman will want to know your cut. Give its id, say which year, and ask for a new statement of what it brought in. The adding-up is done overnight, so you'll get only a \"righto\"; open the statement next morning for the figure."
          - "Hilary, whose Skoda is in the fleet, writes: \"Don't sit waiting as I did! You ask for the annual takings to be worked out, with the car's id and the year, and it trundles through every trip for an hour. Then you go back to it and see how much is yours.\""
      - step 1: when at_once
        says: ["Up it pops in the same breath, with no calling back.", "Gone is the wait: the sum is in the reply you get on asking."]
        stories:
          - "If you loan us your vehicle, the taxman will want to know your cut. Give its id, say which year, and ask for a new statement of what it brought in. The adding-up used to be done overnight, but now the figure is in the reply."
          - "Hilary, whose Skoda is in the fleet, writes: \"I did mine with the accountant on the phone! You ask for the annual takings to be worked out, with the car's id and the year, and the answer itself says how much is yours. No going back for it.\""
  - by: lender
    about: booking
    steps:
      - list; shows start time, end time, car.nickname; filters start time range
    says:
      - "Lenders also asked for a diary. Each lender may leaf through the umpteen bookings of their cars between two start times, seeing start time, end time and car's nickname."
    stories:
      - "Owners who loan us vehicles can see the trips made in them, which run to hundreds. Choose those setting off between one date and another, and each shows when it begins, when it's due back, and the vehicle's pet name."
      - "Raymond, who has three cars in the fleet, writes: \"I can finally go through all the reservations on mine, a great long list, with pick-up from this day to that. It gives what the club calls the car and the out and back times. Who was driving isn't on that view.\""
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
        stories:
          - "Been given one of our gift cards? Club members can see how much is still on it from the code on the back. That code is no use to a thief, so it goes right in the web address, and you can keep the page among your favourites."
          - "Auntie Jean asks whether she may email her nephew, who's joined, a link with his voucher's code in it. Certainly! He needs nothing else; he clicks it whenever he likes and sees the balance remaining. The paper tokens have all been withdrawn."
      - facts: gift card.card code is secret
        says: ["Mind, a card code spends like a banknote, so we'll treat it as top secret, web addresses included.", "Library users, relax: card codes are hush-hush and won't linger in the browser's history."]
        stories:
          - "Been given one of our gift cards? Club members can see how much is still on it by typing the code on the back. Anyone who glimpses that code can spend it, so it will never go in a web address or be shown on a screen."
          - "Auntie Jean asks whether she may email her nephew, who's joined, a link with his voucher's code in it. There's no such link, Jean, ever: those codes are money, and links end up in histories and logs. He enters it, needing nothing else, and sees the balance remaining. The paper tokens have all been withdrawn."
