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
      - list; shows curtain time, production.title; filters curtain time range; sort curtain time ascending
    says:
      - "Know the website. A window shopper can page through performances falling between two curtain times, sorted on curtain time. Each shows that time and the production's title. Try it yourself!"
      - "Before you answer the phones, see what a window shopper sees: a long run of performances in curtain time order, trimmed to a first and last curtain time, each listed with it and the production's title."
    stories:
      - "Spend ten minutes on the website without logging in, as the public do. Give a \"from\" and a \"to\", and you can leaf through the hundreds of dates that start between them, earliest first. Each line says when it starts and what the show is called."
      - "\"What's on over half-term?\" Callers with no account can answer that online. They choose the first and last moment that suits and get screen after screen of performances, in order of when the curtain goes up, with that time and the name of the piece. Genre was on the old listings, but isn't on these."
  - by: window shopper
    about: production
    holds: id
    steps:
      - read; shows title, blurb, poster
    says:
      - "'What's it about?' Our newsletter gives a window shopper just the production's id, which brings up the title, blurb and poster."
    stories:
      - "\"What's it about?\" Every show in our newsletter is linked by its id. A reader who follows one, no login needed, gets what it's called, the paragraph that sells it and the artwork."
      - "Don't try to describe a play you haven't seen! Anyone browsing the site anonymously, with just the production's id, can look at the publicity image, read the write-up and check its name. Dates and prices belong to a different lesson."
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
        stories:
          - "Marketing reads the early-access word out on the radio and puts it in a link, which fans keep and reopen all week. Anyone with that word, no login and nothing else, can see when that early sale begins."
          - "A member of the public, not signed in, wants to know when a presale starts and has only its unlock word. There's nothing hush-hush about that word, so you may text them a web address with it in, which will take them straight to the answer."
      - facts: presale.unlock word is secret
        says:
          - "Never say an unlock word aloud! It's secret, and touts comb links and logs for it."
          - "You won't ever spot the unlock word in an address bar. It's a secret for fan clubs, and is guarded like one."
        stories:
          - "Anyone with the early-access word, no login and nothing else, can see when that early sale begins. Never say one aloud! Touts trawl shared links and browser histories for them, so Stubline guards every such word as it would a password."
          - "You may be asked to text someone a web address with a presale's unlock word in it. There isn't one: those words are confidential, always. A member of the public, not signed in and holding only the word, types it in and is told when the presale starts."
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
        stories:
          - "On big on-sale mornings a browser may give up and send the order again; reassure callers that they'll be sold only one lot. Online, a signed-in customer starts from the id of the night they want and, in a single step, orders their tickets, each full, student or senior, and says how they'd like to receive them. Back come the confirmation code and the sum due."
          - "A theatregoer with the id of one evening's showing makes the whole purchase in one go from home: collect, post or mobile, and a price category for every ticket in it. She's shown its confirmation code and what it comes to. If the page hangs and she presses Buy again, she has still bought only once. Seat positions aren't chosen here."
      - step 1: when no_retry_key
        says:
          - "An accidental second one just expires unpaid. That's why the old foyer kiosks, which can't mark each attempt, aren't asked to."
          - "Good to know: no special once-only code is needed, as the tourist-office terminals couldn't make one. Doubles cost nothing."
        stories:
          - "The old foyer kiosks can't mark one attempt from the next, and aren't asked to, since an accidental extra order just expires unpaid. There, a signed-in customer starts from the id of the night they want and, in a single step, orders their tickets, each full, student or senior, and says how they'd like to receive them. Back come the confirmation code and the sum due."
          - "A theatregoer with the id of one evening's showing makes the whole purchase in one go: collect, post or mobile, and a price category for every ticket in it. She's shown its confirmation code and what it comes to. Head office wanted each try to carry its own serial, but the smart-TV app can't make one, so none is demanded; we simply ignore unpaid repeats."
  - by: cashier
    about: patron
    steps:
      - list; shows name, postcode; search
      - update; sets postcode, access requirements
    says:
      - "Always search first! As cashier, search our 200,000 patrons, check name and postcode to get the right one, then bring their postcode and access requirements up to date."
    stories:
      - "Always look before you add anyone! At the window, type whatever the customer gives you and leaf through the matches among our 200,000, using what they're called and their postal code to find the right person. Then correct that postal code and the note of any help they need, such as a wheelchair space."
      - "Mrs Okafor has moved house and now needs the hearing loop. You, selling at the counter, put both on her record: new postcode, new accessibility needs. To find her, use the free-text box; there will be screenfuls of Okafors, each with name and postcode. Don't bother asking for her membership number."
  - by: cashier
    about: patron
    steps:
      - create; sets name, postcode; shows membership number
    says:
      - "A new face? The cashier adds a patron with name and postcode. Write the membership number you get on their card."
      - "Exercise: playing cashier, create a patron from your buddy's name and postcode, and read out the membership number that appears."
    stories:
      - "A new face at your window? Put them on the system with what they're called and their postal code. Stubline answers with the number that goes on their member's card, so have a pen ready."
      - "The card you hand over needs a membership number, and Stubline makes that up for you when you, at the counter, register a first-time customer. Tell it who they are, by name, and their postal code. The paper form used to ask about access requirements too; this step doesn't."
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
        stories:
          - "A customer collecting at your window quotes their confirmation code and nothing more. Check whose order it is, by name, and what it came to, then look down its tickets (nine at most) for who's full, student or senior. No luck? Read the message, because an order for another theatre, where you'll send them, isn't reported like a code that doesn't exist."
          - "People do turn up at the wrong building, so Stubline tells counter staff \"that's real, but not yours to see\" rather than \"never heard of it\". When it is ours, the reference alone brings up the booking's sum and the buyer's name, and then its tickets, which never reach ten, with each price category. Delivery isn't shown here."
      - step 1: when conceals
        says:
          - "Another venue's reference will look just like a mistyped one. That's deliberate: their sales are not our affair."
          - "Don't try to work out whether a failed reference is real at some other house. Stubline won't let you tell."
        stories:
          - "A customer collecting at your window quotes their confirmation code and nothing more. Check whose order it is, by name, and what it came to, then look down its tickets (nine at most) for who's full, student or senior. No luck? You won't be able to tell a slip of the finger from an order at another theatre, and that's deliberate."
          - "Other houses share Stubline and don't want us learning what they've sold, so their references draw the same blank as invented ones. When it is ours, the reference alone gives counter staff the booking's sum and the buyer's name, and then its tickets, which never reach ten, with each price category."
  - by: usher
    about: ticket
    holds: barcode
    steps:
      - action admit; when tells_conflict
    says:
      - "On the doors. The usher scans the secret barcode, and needs nothing else, to admit a ticket. Learn the two buzzes: one for a forgery we don't recognise, another for a real one that's used or voided."
    stories:
      - "Working the doors, you scan the code on a ticket, which is all you have, and that lets the holder in. Learn the two buzzes. A low one is a forgery that we've never heard of; a high one is genuine, but already used or cancelled, so fetch someone."
      - "\"Is it fake, or has someone already come in on it?\" The scanner must tell front-of-house volunteers which, because the conversations are very different. Ordinarily one zap of the barcode checks the ticket in and that's that. We stopped tearing stubs years ago."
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
        stories:
          - "You'll lose wifi once you're in the stalls, so your handset gets one fetch at the door. If you're showing people to their seats, it's sent just an order's id, and that fetch brings the customer's name, any help they need, such as step-free seating, and when their show starts."
          - "Meet and greet is a door-staff job. From a booking's id you'll see when the curtain goes up, who the guest is by name, and their accessibility needs. Our pagers can manage only one request per guest, so it all arrives together. What they paid isn't on this screen."
      - facts: usher never reads patron.access requirements
        says:
          - "Ushers are volunteers, and are never shown a patron's access requirements. Just ask, kindly."
          - "Please note that a patron's access requirements count as medical, and no usher may view them."
        stories:
          - "If you're showing people to their seats, your handset is sent just an order's id and brings up the customer's name and when their show starts. Door staff are volunteers, so what we've recorded about the help a customer needs is never shown to any of them, anywhere. Just ask, kindly."
          - "Accessibility needs count as health information, and no usher may ever see a guest's. The old clipboard listed them; those days are over. For meet and greet, door staff go from a booking's id to when the curtain goes up and who the guest is by name."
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
        stories:
          - "Returns at your window: from the order's id, bring up its tickets (nine at the outside), each marked full, student or senior and with where it stands, then cancel those handed back. If Gran's has already been scanned in, the others are still cancelled, and you can tell the customer how each one went."
          - "Each ticket gets its own yes or no when counter staff invalidate several, and one refusal doesn't stop the rest. You choose them from the booking's short list, opened by its id, which gives price category and current state. Giving the money back is another lesson."
      - step 2: when all_or_nothing
        says:
          - "Family deals are priced as a set. Should any ticket refuse, you'll find none has changed."
          - "Relax, you can't half do this: Stubline takes back all that you ticked or not a single one."
        stories:
          - "Returns at your window: from the order's id, bring up its tickets (nine at the outside), each marked full, student or senior and with where it stands, then cancel those handed back. Family deals are priced as a set, so if Gran's has already been scanned in and won't cancel, you'll find the others untouched too."
          - "Counter staff can't be left with half a return done: tick several tickets to invalidate, and either the whole lot goes or nothing does. You choose them from the booking's short list, opened by its id, which gives price category and current state. Barcodes aren't needed."
  - by: cashier
    about: booking
    holds: id
    steps:
      - create refunds; sets amount; when retried
      - by supervisor; holds refunds.id; read refunds; shows amount, booking.total
      - action authorise; of refunds
    says:
      - "Giving money back takes two. The cashier, from the booking id only, requests a new refund of an amount; if the till stalls and resends, it must still be one refund. The supervisor, given only the refund's id, compares amount with the booking's total and authorises."
    stories:
      - "Giving money back takes two of you. At the window, from the order's id, put in a request saying how much to repay. Tills stall and send things again, but the customer must be down for only one repayment. The duty manager, given just that request's id, compares the sum with what the order came to and gives it the go-ahead."
      - "Your boss signs off every refund, working from its id alone, after checking how much it's for against the booking's full price. You raise it first, at the counter, with the booking's id and the sum. Screen froze and you pressed again? Relax: that can't make a second one. We no longer keep a paper refund book."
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
        stories:
          - "\"Can you post them instead?\" At the window, use the order's id to change how the tickets reach them. The phone room may have the same order up, though. If they saved after you opened it, your change is refused and you start again from theirs."
          - "Last Christmas one counter clerk switched a booking to mobile while another, looking at an older screen, set it to post, and the tickets went to an empty house. Stubline now stops that second clerk. So: open the booking by id, pick collect, post or mobile, save. The total isn't affected."
      - step 1: when never_reads
        says:
          - "Use the franking machine's keypad, which sends the change but has no way to call the booking up."
          - "You'll do this on the post-room button box. It only sends, and never sees the booking."
        stories:
          - "\"Can you post them instead?\" At the window, key the order's id into the franking machine's pad, which uses your login, to change how the tickets reach them. The pad has no way to call an order up, so it just sends the change, whoever else may have been in there."
          - "Counter clerks can switch a booking between collect, post and mobile by texting its id and the new choice from the box-office phone. There's no looking at the booking first, as the service only goes one way, and Stubline takes the change as it comes."
  - by: cashier
    about: till session
    steps:
      - create; sets opening float
      - update; sets counted cash
      - by supervisor; holds id; read; shows opening float, counted cash
      - action close
    says:
      - "Cashing up. As cashier, start a new till session with your opening float, and at the end of the shift enter the counted cash. Your supervisor takes just the session's id, reads both figures and closes it."
    stories:
      - "At the start of your shift on the window, open a new drawer on Stubline, saying how much change you're starting with. At the end, enter what you actually find in it. The duty manager takes just that drawer's id, looks at both sums and shuts it for the day."
      - "Only go home once your boss has wrapped up your till session; she needs just its id, and reads the starting money and the end-of-night tally first. Both come from you, the counter clerk: one when you begin the session, the other added after you've added up the notes and coins. Card slips don't come into it."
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
        stories:
          - "Tracing a shortfall? From your window login, leaf back through years of drawers, seeing the change each started with, what was found in it at the end, and whether it's still open. They'll all be yours: nobody who works a window can ever get at a drawer run by somebody else, even at our venue."
          - "The union agreed that a counter clerk's till sessions are closed to every other counter clerk, wherever in Stubline they look. Your own long history is there to browse, with starting money, end-of-night tally and whether trading or closed."
      - says:
          - "You'll see everyone's at our venue, since drawers get passed between shifts."
          - "Your workmates' are listed along with yours, right across the venue."
        stories:
          - "Drawers get passed between shifts, so when you trace a shortfall from your window login you'll see your colleagues' at our venue as well as your own. Leaf back through years of them for the change each started with, what was found in it at the end, and whether it's still open."
          - "A counter clerk can browse the long history of this venue's till sessions, with starting money, end-of-night tally and whether trading or closed. It was once suggested that you should see only your own, but then nobody could find Tuesday's missing tenner, so everyone's are there."
  - by: patron
    about: performance
    holds: id
    steps:
      - create waitlist entries; sets party size
      - by cashier; holds waitlist entries.id; read waitlist entries; shows party size, patron.name
      - list seats; shows position, price
    says:
      - "Sold out? A patron with only the performance's id adds a waitlist entry, giving a party size. When returns come in, the cashier gets just that entry's id, reads party size and patron name, then pages through that performance's 2,000 seats for position and price."
    stories:
      - "Sold out? A customer with just that night's id joins the queue for returns online, saying how many of them there are. When some come in, you at the window are given only the id of their place in the queue. Read how many and who, by name, then leaf through that night's 2,000 places for where each is and what it costs."
      - "A waitlist entry's id lands with you at the counter. Open it for the number in the group and the customer's name, then go screen by screen through its performance's seats, noting row-and-number and cost. The theatregoer made that entry themselves, from the performance's id, stating how many are coming. Restricted view isn't flagged on this list."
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
        stories:
          - "A customer who's changed their mind about queuing for returns follows our email, which carries only the id of their place in the queue, and removes it themselves. Don't go looking for it afterwards; it's been wiped, as though they'd never joined."
          - "\"Take me off, and don't keep anything.\" Theatregoers can do just that to a waitlist entry of theirs, using its id. The old system left it behind marked as lapsed, which drew complaints; here the entry ceases to exist."
      - facts: waitlist entry is permanent
        steps: action lapse
        says:
          - "They mark it lapsed. Every waitlist entry is kept for good, to show funders the demand."
          - "They lapse it. No one can ever delete a waitlist entry, so we can prove who was first."
        stories:
          - "Our funders want proof of demand, so no place in the queue for returns is ever wiped. A customer who's changed their mind follows our email, which carries only the id of their place, and gives it up; it stays on file as no longer waiting."
          - "\"Take me off, and don't keep anything.\" You'll have to explain that every waitlist entry is kept for good. What theatregoers can do, with the entry's id, is let it expire, so that they're no longer waiting. Party size stays as it was."
  - by: supervisor
    about: performance
    holds: production.id
    steps:
      - create; sets production, curtain time; with seats (position, price)
      - action announce
    says:
      - "Building a show. Holding just the production's id, the supervisor creates a performance of it with a curtain time and the full plan of seats (position, price) in one save. On launch day they announce it."
    stories:
      - "Putting a new date in the diary is the duty manager's job. With only the show's id, she saves in one go which show it is, when it starts, and the whole house plan, each place with its row-and-number and what it costs. It sits there pencilled in until launch day, when she makes it public."
      - "On launch day the box-office boss reveals a performance to the world. He'll have built it weeks before, from just the production's id, in a single save covering that production, the time the curtain goes up, and every seat with its location and cost. The poster is the promoter's business and isn't part of this."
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
        stories:
          - "Leading lady lost her voice? Fetch the duty manager, who uses that night's id to call it off. The insurers read up on every one, so Stubline won't let any night be called off until someone has typed why."
          - "\"Flooded orchestra pit\" will do, but an empty box won't: grounds must be given whenever a performance is pulled. It's the box-office boss who pulls it, needing only its id. Refunds are covered in another lesson."
      - says:
          - "Explanations are left to the press office, and Stubline takes none."
          - "There's nothing to fill in, so it's over in a moment."
        stories:
          - "Leading lady lost her voice? Fetch the duty manager, who uses that night's id to call it off. Saying why is the press office's job, and Stubline doesn't take an explanation."
          - "Our previous system demanded grounds before a performance could be pulled, and people just typed \"x\". Now the box-office boss pulls it with its id and nothing more."
  - by: supervisor
    about: performance
    holds: id
    steps:
      - list bookings; shows reference, booked time, patron.name
    says:
      - "The house list. From a performance's id alone, a supervisor reads its bookings: reference, booked time, patron name."
    sides:
      - step 1: when pages, counted
        says:
          - "Notice the count in the corner. To reach the middle quickly, type any page number."
          - "Practice task: tell your buddy how many there are altogether, then go directly to page 11."
        stories:
          - "From one night's id, the duty manager goes through all its orders: confirmation code, when it was placed, and the customer's name. Notice \"1,412 orders\" in the corner, and the row of numbers along the bottom, which lets her leap straight to the middle."
          - "The box-office boss splits the house list among the team (\"you take sheets 10 to 20\"), so she needs to know how many there are and go directly to any. It's a performance's bookings, from its id, with the code we quote to buyers, moment of purchase and buyer's name. Totals in pounds aren't on it."
      - step 1: when feed
        says:
          - "During an on-sale they flood in as you read. Just press More: you'll never get a repeat or lose one."
          - "Sales don't pause for you, but the list picks up exactly after the last one you saw."
        stories:
          - "From one night's id, the duty manager goes through all its orders: confirmation code, when it was placed, and the customer's name. During an on-sale they flood in while she reads, yet pressing More never shows her one she's had or jumps over one."
          - "Nobody needs sheet numbers on the house list; what matters is that sales pouring in don't jog your place as you scroll. The box-office boss opens it with a performance's id and sees each of its bookings, with the code we quote to buyers, moment of purchase and buyer's name."
  - by: promoter
    about: booking
    steps:
      - watch; for new, changed
      - read; shows total, performance.seats left
    says:
      - "Why promoters no longer ring for figures. A promoter's system learns of each new or changed booking, and reads its total and the performance's seats left."
    sides:
      - step 1: when push
        says:
          - "They give Stubline an address, and it calls them the moment the sale is made."
          - "Their adverts must stop within seconds of a sell-out, so we send word to their server unprompted."
        stories:
          - "The companies who bring us shows no longer ring for figures. Their system leaves an address with Stubline and is contacted the instant an order is made or altered. It then looks up what that order came to and how many places remain for that night."
          - "A touring producer's sales ticker reads a booking's value and its performance's unsold count as soon as that booking appears or changes. It doesn't keep checking; Stubline taps it on the shoulder, server to server. The Monday fax is history."
      - step 1: when poll
        says:
          - "It's usually a laptop on a tour bus, which we can't contact. It asks for the changes whenever it's back online."
          - "Stubline can't call them; they drop in every so often for whatever's happened in between."
        stories:
          - "The companies who bring us shows no longer ring for figures. Their system is usually a laptop on a tour bus, which we couldn't reach if we tried, so when it finds wifi it asks which orders were made or altered meanwhile. It then looks up what each came to and how many places remain for that night."
          - "A touring producer's sales ticker reads a booking's value and its performance's unsold count, for every booking that's new or changed. Stubline offered to ring their server, but they don't accept incoming connections; the ticker comes by every ten minutes for whatever it has missed."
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
        stories:
          - "After the show, the duty manager uses that night's id to draw up the final reckoning, entering our costs, to learn the touring company's cut. Card takings need about an hour to reconcile, so Stubline just says it's started. She locks up, then opens the reckoning for the figure."
          - "Don't let the tour manager wait for his number; the sums run overnight. The box-office boss starts a new settlement from the performance's id, putting in what we spent, and looks at it next morning to see what's owed to the promoter. The guarantee isn't typed in here."
      - step 1: when at_once
        says:
          - "The tour manager's van is running, so the figure comes right back as you save."
          - "No waiting and no reopening: the confirmation has the amount on it."
        stories:
          - "After the show, the duty manager uses that night's id to draw up the final reckoning, entering our costs, to learn the touring company's cut. Their van's engine is running, and the takings are already added up, so the figure comes back as she saves."
          - "It used to take until morning to learn what's owed to the promoter. Now the box-office boss starts a new settlement from the performance's id, putting in what we spent, and the amount is right there in Stubline's answer."
  - by: promoter
    about: production
    holds: id
    steps:
      - update; sets poster
    says:
      - "If artwork's wrong, don't fix it yourself. The promoter uploads a new poster, needing just the production's id."
      - "FAQ: who changes the poster? The promoter does, by uploading one against nothing more than their production's id."
    stories:
      - "Wrong actor on the artwork? Don't fix it yourself. The company that brought us the show has its id and uploads a replacement image from their own login."
      - "When the five-star quotes come in, the touring producer will want them on the publicity picture. They send up the new file themselves, against the production's id. The blurb stays as it is."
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
        stories:
          - "A school has asked about sixty places, and your window inbox gives you just the id of their request. Mark that we've given them our price. Take care: this binds the venue, can be done only while the request is untouched, and can't be reversed."
          - "Coach parties hold us to our word, so moving a group enquiry on from fresh, by making them our offer, is a formal, once-only step rather than a tag you can fiddle with. Counter staff take it with the enquiry's id. The organisation's name is already filled in."
      - facts: group enquiry.status is a free label
        steps: update; sets status
        says:
          - "Pick whichever status helps you remember. You can't get it wrong, and can always change it again."
          - "Edit the status as you like; it's a jotting for the team and triggers nothing."
        stories:
          - "A school has asked about sixty places, and your window inbox gives you just the id of their request. Set its marker to whichever stage helps you remember where you'd got to. On these requests the marker binds nobody and follows no order, so change it back whenever you like."
          - "Think of a group enquiry's status as a sticky note: fresh or quoted, either way round, as often as you please, with no rules attached. Counter staff pick the value they want, using the enquiry's id. The organisation's name is already filled in."
  - by: patron
    about: booking
    steps:
      - list; shows reference, total, performance.curtain time
    says:
      - "Lost confirmation? Point out that a patron can page through all their bookings online (regulars have hundreds), with reference, total and the performance's curtain time."
    stories:
      - "\"I've lost my confirmation!\" Point out that customers who log in can leaf through every order they've placed (regulars have hundreds), each with its confirmation code, what it came to and when that show starts."
      - "Mr Lal has been coming since 1998 and likes to reminisce. In his own online account he can go back through all his bookings, a screenful at a time, seeing the confirmation code, the sum paid and the time the curtain went up. Individual tickets aren't on that screen."
