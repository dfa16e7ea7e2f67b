version: 3
world: event_ticketing
revision: 1
split: train
brief:
  - "Welcome to the box office! This training manual shows new starters how Stubline, the ticketing system that our venue shares with many others, is meant to work for you, for the doors and for the public."
  - "Your First Fortnight on Stubline: a training manual for box-office and front-of-house teams. Work through each lesson with your buddy before you take a window alone."
model:
  venue:
    fields:
      name: required
  staffer:
    fields:
      venue: link, required
      name: required
  promoter:
    fields:
      name: required
  production:
    fields:
      promoter: link, required
      title: required
      genre: drama|comedy|music|dance, required
      blurb: string
      poster: binary, bulky
      guarantee: money, label deal
  performance:
    fields:
      production: link, required
      venue: link, required
      curtain time: datetime, required
      seats left: integer, server
    transitions:
      announce: pencilled -> announced
      cancel: pencilled|announced -> cancelled
  seat:
    fields:
      performance: link, required
      position: required
      price: money, required
      restricted view: boolean
  patron:
    fields:
      name: required
      postcode: string, label personal
      membership number: unique, server
      access requirements: string, label personal
  booking:
    permanent: true
    fields:
      patron: link, required
      performance: link, required
      delivery: collect|post|mobile, required
      reference: unique, server
      total: money, server
      booked time: datetime, server
  ticket:
    permanent: true
    fields:
      booking: link, required
      concession: full|student|senior, required
      barcode: unique, server, secret
    transitions:
      admit: issued -> admitted
      void: issued -> voided
  refund:
    permanent: true
    fields:
      booking: link, required
      amount: money, required
    transitions:
      authorise: requested -> authorised
  waitlist entry:
    plural: waitlist entries
    fields:
      performance: link, required
      patron: link, required
      party size: integer, required
    transitions:
      lapse: waiting -> lapsed
  till session:
    fields:
      staffer: link, required
      venue: link, required
      opening float: money, required
      counted cash: money
    transitions:
      close: trading -> closed
  settlement:
    fields:
      performance: link, required
      expenses: money, required
      promoter share: money, server, label deal
  presale:
    fields:
      unlock word: unique, required
      opening time: datetime
  group enquiry:
    plural: group enquiries
    fields:
      venue: link, required
      organisation: required
    transitions:
      quote: fresh -> quoted
roles:
  window shopper:
    anonymous: true
    rules:
      reads performance if status == 'announced'; reads seat via performance: "Remember: the public can see a performance and its seats only while it is announced."
      never reads deal, patron, booking, ticket, refund, waitlist entry, till session, settlement, group enquiry, staffer:
  patron:
    rules:
      reads patron if id == me; reads booking, waitlist entry if patron_id == me; reads ticket, refund via booking: "Reassure them that a patron reaches only their own details, bookings and waitlist entries, and the tickets and refunds under those bookings."
      never reads deal, till session, settlement, group enquiry, staffer:
      never writes production, performance, seat, ticket.admit, ticket.void, refund.authorise:
  cashier:
    record: staffer
    says: "That's you, at the window."
    rules:
      reads performance, till session, group enquiry if venue_id == me.venue_id; reads seat, booking, waitlist entry via performance: "Your login covers our venue's performances, till sessions and group enquiries, and the seats, bookings and waitlist entries for those performances. Other houses won't come up."
      reads ticket, refund via booking: "Can't see a booking? Then you won't see its tickets or refunds."
      never reads deal, settlement:
      never writes refund.authorise, performance, production, seat:
  supervisor:
    record: staffer
    rules:
      reads performance, till session, group enquiry if venue_id == me.venue_id; reads seat, booking, waitlist entry, settlement via performance: "Even the boss stops at our venue: its performances, till sessions and group enquiries, with each performance's seats, bookings, waitlist entries and settlements."
      reads ticket, refund via booking: "For tickets and refunds, go by the booking they belong to."
  usher:
    record: staffer
    rules:
      reads booking if performance.venue_id == me.venue_id; reads ticket via booking: "Door scanners know only bookings for performances at their venue, and the tickets in them."
      never reads deal, refund, till session, settlement, group enquiry, waitlist entry:
      never writes ticket.void:
  promoter:
    says: "Brings a production to us, and to other venues on tour."
    rules:
      reads production if promoter_id == me; reads performance via production; reads booking, settlement via performance: "Promoters get their own productions, the performances of those wherever they play, and those performances' bookings and settlements."
      never reads patron, ticket, refund, till session, waitlist entry, group enquiry:
journeys:
  - by: window shopper
    about: performance
    steps:
      - list; shows curtain time, production.title; filters curtain time range; sort curtain time
    says:
      - "Know the website. A window shopper can page through performances falling between two curtain times, sorted on curtain time. Each shows that time and the production's title. Try it yourself!"
      - "Before you answer the phones, see what a window shopper sees: a long run of performances in curtain time order, trimmed to a first and last curtain time, each listed with it and the production's title."
  - by: window shopper
    about: production
    holds: id
    steps:
      - read; shows title, blurb, poster
    says:
      - "'What's it about?' Our newsletter gives a window shopper just the production's id, which brings up the title, blurb and poster."
  - by: window shopper
    about: presale
    holds: unlock word
    steps:
      - read; shows opening time
    says:
      - "Presales explained. A window shopper who has the unlock word, and that alone, can find out the presale's opening time."
    sides:
      - step 1: when bookmark
        says:
          - "Don't be coy about the word, it's on the radio. Marketing puts it in a link that fans save."
          - "Tip: the page's address includes the word, so you can paste it to anyone who asks."
      - facts: presale.unlock word is secret
        says:
          - "Never say an unlock word aloud! It's secret, and touts comb links and logs for it."
          - "You won't ever spot the unlock word in an address bar. It's a secret for fan clubs, and is guarded like one."
  - by: patron
    about: performance
    holds: id
    steps:
      - create bookings; sets delivery; with tickets (concession); shows reference, total
    says:
      - "Online sales. Starting with only a performance's id, a patron makes a booking, choosing the delivery and a concession for each of its tickets, all in one step. They're shown a reference and a total."
    sides:
      - step 1: when retried
        says:
          - "On big on-sale mornings their browser may send it more than once. Tell them not to fret: they'll be sold one lot."
          - "Common worry: 'It hung and went through again, have I paid double?' The answer must always be no."
      - step 1: when no_retry_key
        says:
          - "An accidental second one just expires unpaid. That's why the old foyer kiosks, which can't mark each attempt, aren't asked to."
          - "Good to know: no special once-only code is needed, as the tourist-office terminals couldn't make one. Doubles cost nothing."
  - by: cashier
    about: patron
    steps:
      - list; shows name, postcode; search
      - update; sets postcode, access requirements
    says:
      - "Always search first! As cashier, search our 200,000 patrons, check name and postcode to get the right one, then bring their postcode and access requirements up to date."
  - by: cashier
    about: patron
    steps:
      - create; sets name, postcode; shows membership number
    says:
      - "A new face? The cashier adds a patron with name and postcode. Write the membership number you get on their card."
      - "Exercise: playing cashier, create a patron from your buddy's name and postcode, and read out the membership number that appears."
  - by: cashier
    about: booking
    holds: reference
    steps:
      - read; shows patron.name, total
      - list tickets; shows concession; when few
    says:
      - "Collections. The customer gives you, the cashier, a reference and nothing more. Check the booking's total and patron name, then look over its tickets (nine at most) for each concession."
    sides:
      - step 1: when tells_forbidden
        says:
          - "Watch which message you get: a booking for another venue (send them down the road) isn't the same as a reference that doesn't exist."
          - "People do come to the wrong theatre! You'll be told 'not ours' in that case, and 'no match' if they've misread it."
      - step 1: when conceals
        says:
          - "Another venue's reference will look just like a mistyped one. That's deliberate: their sales are not our affair."
          - "Don't try to work out whether a failed reference is real at some other house. Stubline won't let you tell."
  - by: usher
    about: ticket
    holds: barcode
    steps:
      - action admit; when tells_conflict
    says:
      - "On the doors. The usher scans the secret barcode, and needs nothing else, to admit a ticket. Learn the two buzzes: one for a forgery we don't recognise, another for a real one that's used or voided."
  - by: usher
    about: booking
    holds: id
    steps:
      - read; shows patron.name, performance.curtain time
    says:
      - "Meet and greet. The usher's handset is sent only a booking's id, and shows the patron's name and the performance's curtain time."
    sides:
      - step 1: shows patron.access requirements; when one_trip
        says:
          - "The patron's access requirements come too, in the very same fetch. You'll lose wifi once you're in the stalls."
          - "It gets one go at the network in a packed foyer, so the patron's access requirements load along with the rest."
      - facts: usher never reads patron.access requirements
        says:
          - "Ushers are volunteers, and are never shown a patron's access requirements. Just ask, kindly."
          - "Please note that a patron's access requirements count as medical, and no usher may view them."
  - by: cashier
    about: booking
    holds: id
    steps:
      - list tickets; shows concession, status; when few
      - action void; of tickets
    says:
      - "Returns. With just the booking's id, the cashier lists its handful of tickets, showing concession and status, and voids the ones handed back."
    sides:
      - step 2: when one_by_one
        says:
          - "If one has been used, the others still go through. Read the outcome for each to the customer."
          - "Each succeeds or fails by itself, so check which did before you shred anything."
      - step 2: when all_or_nothing
        says:
          - "Family deals are priced as a set. Should any ticket refuse, you'll find none has changed."
          - "Relax, you can't half do this: Stubline takes back all that you ticked or not a single one."
  - by: cashier
    about: booking
    holds: id
    steps:
      - create refunds; sets amount; when retried
      - by supervisor; holds refunds.id; read refunds; shows amount, booking.total
      - action authorise; of refunds
    says:
      - "Giving money back takes two. The cashier, from the booking id only, requests a new refund of an amount; if the till stalls and resends, it must still be one refund. The supervisor, given only the refund's id, compares amount with the booking's total and authorises."
  - by: cashier
    about: booking
    holds: id
    steps:
      - update; sets delivery
    says:
      - "'Can you post them instead?' Yes! A cashier needs only the booking's id to switch its delivery."
    sides:
      - step 1: when contended
        says:
          - "The phone room may be in the same booking. If they saved after you opened it, you'll be stopped and must start over."
          - "Don't be alarmed by a refusal: it means another window changed it first, and you were about to wipe their work."
      - step 1: when never_reads
        says:
          - "Use the franking machine's keypad, which sends the change but has no way to call the booking up."
          - "You'll do this on the post-room button box. It only sends, and never sees the booking."
  - by: cashier
    about: till session
    steps:
      - create; sets opening float
      - update; sets counted cash
      - by supervisor; holds id; read; shows opening float, counted cash
      - action close
    says:
      - "Cashing up. As cashier, start a new till session with your opening float, and at the end of the shift enter the counted cash. Your supervisor takes just the session's id, reads both figures and closes it."
  - by: cashier
    about: till session
    steps:
      - list; shows opening float, counted cash, status
    says:
      - "Tracing a shortfall. A cashier can look back through years of till sessions for opening float, counted cash and status."
    sides:
      - facts: cashier reads till session if staffer_id == me
        says:
          - "Further to the venue limit, a cashier can never open a till session unless they are its staffer."
          - "Golden rule: your drawer, your business. A till session is shut to every cashier but the staffer who ran it."
      - says:
          - "You'll see everyone's at our venue, since drawers get passed between shifts."
          - "Your workmates' are listed along with yours, right across the venue."
  - by: patron
    about: performance
    holds: id
    steps:
      - create waitlist entries; sets party size
      - by cashier; holds waitlist entries.id; read waitlist entries; shows party size, patron.name
      - list seats; shows position, price
    says:
      - "Sold out? A patron with only the performance's id adds a waitlist entry, giving a party size. When returns come in, the cashier gets just that entry's id, reads party size and patron name, then pages through that performance's 2,000 seats for position and price."
  - by: patron
    about: waitlist entry
    holds: id
    says:
      - "Leaving the queue. A patron no longer wants their waitlist entry, and our email gives them only its id."
    sides:
      - steps: delete
        says:
          - "They delete it, and you won't find it afterwards however hard you look."
          - "It's removed completely. We promise to keep nothing."
      - facts: waitlist entry is permanent
        steps: action lapse
        says:
          - "They mark it lapsed. Every waitlist entry is kept for good, to show funders the demand."
          - "They lapse it. No one can ever delete a waitlist entry, so we can prove who was first."
  - by: supervisor
    about: performance
    holds: production.id
    steps:
      - create; sets production, curtain time; with seats (position, price)
      - action announce
    says:
      - "Building a show. Holding just the production's id, the supervisor creates a performance of it with a curtain time and the full plan of seats (position, price) in one save. On launch day they announce it."
  - by: supervisor
    about: performance
    holds: id
    steps:
      - action cancel
    says:
      - "The show can't go on. Fetch a supervisor, who needs only the performance's id to cancel it."
    sides:
      - facts: performance.cancel needs a reason
        says:
          - "They must type a reason, or it won't cancel; the insurers read these."
          - "Find out why first, because no cancellation is accepted without that."
      - says:
          - "Explanations are left to the press office, and Stubline takes none."
          - "There's nothing to fill in, so it's over in a moment."
  - by: supervisor
    about: performance
    holds: id
    steps:
      - list bookings; shows reference, booked time, patron.name
    says:
      - "The house list. From a performance's id alone, a supervisor reads its bookings: reference, booked time, patron name."
    sides:
      - step 1: when pages
        says:
          - "Notice the count in the corner. To reach the middle quickly, type any page number."
          - "Practice task: tell your buddy how many there are altogether, then go directly to page 11."
      - step 1: when feed
        says:
          - "During an on-sale they flood in as you read. Just press More: you'll never get a repeat or lose one."
          - "Sales don't pause for you, but the list picks up exactly after the last one you saw."
  - by: promoter
    about: booking
    steps:
      - watch
      - read; shows total, performance.seats left
    says:
      - "Why promoters no longer ring for figures. A promoter's system learns of each new or changed booking, and reads its total and the performance's seats left."
    sides:
      - step 1: when push
        says:
          - "They give Stubline an address, and it calls them the moment the sale is made."
          - "Their adverts must stop within seconds of a sell-out, so we send word to their server unprompted."
      - step 1: when poll
        says:
          - "It's usually a laptop on a tour bus, which we can't contact. It asks for the changes whenever it's back online."
          - "Stubline can't call them; they drop in every so often for whatever's happened in between."
  - by: supervisor
    about: performance
    holds: id
    steps:
      - create settlements; sets expenses; shows promoter share
    says:
      - "After the curtain. With only the performance's id, the supervisor draws up a new settlement, entering expenses, to get the promoter share."
    sides:
      - step 1: when later
        then: read settlements; shows promoter share
        says:
          - "Be patient! Card takings need about an hour to reconcile. Lock up, then look the figure up."
          - "You'll only be told it's under way. Open it again next morning for the amount."
      - step 1: when at_once
        says:
          - "The tour manager's van is running, so the figure comes right back as you save."
          - "No waiting and no reopening: the confirmation has the amount on it."
  - by: promoter
    about: production
    holds: id
    steps:
      - update; sets poster
    says:
      - "If artwork's wrong, don't fix it yourself. The promoter uploads a new poster, needing just the production's id."
      - "FAQ: who changes the poster? The promoter does, by uploading one against nothing more than their production's id."
  - by: cashier
    about: group enquiry
    holds: id
    says:
      - "Schools and coach parties. Your cashier inbox gives you just the id of a group enquiry."
    sides:
      - steps: action quote
        says:
          - "Quote it. Take care: this binds us, and can be done only once, while it's fresh."
          - "Press Quote, an official step that you can't reverse."
      - facts: group enquiry.status is a free label
        steps: update; sets status
        says:
          - "Pick whichever status helps you remember. You can't get it wrong, and can always change it again."
          - "Edit the status as you like; it's a jotting for the team and triggers nothing."
  - by: patron
    about: booking
    steps:
      - list; shows reference, total, performance.curtain time
    says:
      - "Lost confirmation? Point out that a patron can page through all their bookings online (regulars have hundreds), with reference, total and the performance's curtain time."
