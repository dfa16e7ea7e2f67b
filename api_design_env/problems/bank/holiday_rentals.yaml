version: 3
world: holiday_rentals
revision: 1
split: train
brief:
  - "Latchkey lets people rent out cottages, cabins and flats by the night. We sat down with hosts, guests and the cleaners in between; these are their answers, lightly trimmed."
  - "Interview excerpts for the Latchkey rebuild. We asked everyone involved in a holiday let to talk us through their last changeover."
model:
  host:
    fields:
      name: required
      iban: label banking
  guest:
    fields:
      name: required
      mobile: string
      bio: string
  cleaner:
    fields:
      name: required
      town: string
  moderator:
    fields:
      name: required
  listing:
    fields:
      host: link, required
      title: required
      region: coast|lakes|highlands|city, required
      nightly rate: money, required
      pets allowed: boolean
      floor plan: binary, bulky
      licence number: unique
    transitions:
      publish: draft -> live
  cohosting:
    fields:
      listing: link, required
      host: link, required
  blocked night:
    fields:
      listing: link, required
      night: date, required
  booking:
    permanent: true
    fields:
      listing: link, required
      guest: link, required
      arrival: date, required
      departure: date, required
      price: money, server
      confirmation code: unique, server
      door pin: unique, server, secret
      host remark: label backstage
    transitions:
      confirm: requested -> confirmed
      start: confirmed -> started
      cancel: requested|confirmed -> cancelled
  companion:
    fields:
      booking: link, required
      name: required
      age: integer, required
  message:
    fields:
      booking: link, required
      text: required
      sent time: datetime, server
  turnover:
    fields:
      listing: link, required
      cleaner: link
      day: date, required
      linen count: integer
      fee: money
    transitions:
      complete: due -> completed
  damage claim:
    fields:
      booking: link, required
      moderator: link
      description: required
      amount: money, required
      picture: binary, bulky
    transitions:
      accept: filed -> accepted
  saved stay:
    fields:
      guest: link, required
      listing: link, required
  house rule:
    fields:
      listing: link, required
      wording: required
    transitions:
      retire: current -> retired, hides it
  repair:
    fields:
      listing: link, required
      fault: required
    transitions:
      close: reported -> closed
  price forecast:
    fields:
      listing: link, required
      season: spring|summer|autumn|winter, required
      suggested rate: money, server
  gift card:
    fields:
      serial: unique, required
      balance: money, server
roles:
  visitor:
    anonymous: true
    rules:
      reads listing if status == 'live'; reads house rule via listing: "Window shoppers get live listings and no others, plus the house rules of those."
      never reads guest, cleaner, booking, companion, message, turnover, damage claim, saved stay, repair, price forecast, banking: "Logged out, you won't find a guest, cleaner, booking, companion, message, turnover, damage claim, saved stay, repair or price forecast, or any banking field."
  guest:
    rules:
      reads booking, saved stay if guest_id == me; reads guest if id == me: "'My bookings, my saved stays, my guest profile. I can't open anybody else's.'"
      reads companion, message, damage claim via booking: "'Companions, messages and damage claims I get when the booking is mine.'"
      never reads backstage, banking, turnover, price forecast: "'I'm never shown backstage or banking fields, turnovers or price forecasts.'"
      never writes listing, booking.confirm: "'Obviously I can't alter a listing or confirm a booking.'"
  host:
    rules:
      reads listing if host_id == me or cohostings.host_id == me: "'As a host I can reach a listing when I own it or have a cohosting on it, otherwise not.'"
      reads booking, blocked night, turnover, house rule, repair, price forecast, cohosting via listing: "'Bookings, blocked nights, turnovers, house rules, repairs, price forecasts and cohostings come along with the listing.'"
      reads message, companion, damage claim via booking: "'If I can reach the booking I can reach its messages, companions and damage claims, and only then.'"
      reads host.iban if id == me: "'No other host's iban is visible to me.'"
      never writes damage claim.accept: "'I don't get to accept a damage claim; the guest does.'"
  cleaner:
    rules:
      reads turnover if cleaner_id == me: "'The only turnovers I can get into are ones with me down as cleaner.'"
      never reads booking, guest, banking: "'Bookings, guests, banking fields: nothing to do with me, and I can't see them.'"
  moderator:
    says: "Latchkey's own trust team."
    rules:
      never reads banking: "'Even we have banking fields blanked.'"
journeys:
  - by: visitor
    about: listing
    steps:
      - list; shows title, nightly rate; filters region, pets allowed; search; sort nightly rate
    says:
      - "Visitor, no account yet: 'I search the listings for something like hot tub, tick a region and pets allowed, and order them by nightly rate. Title and rate is plenty to go on.'"
    stories:
      - "Browsing without an account: 'I type hot tub, say I want the lakes and that the dog's coming, and put the cheapest night first. There are thousands of places, so just give me each one's headline and what a night costs. The old site made me sign up before I could see a thing.'"
      - "'I've never registered. I scroll pages of cottages by what they're called and the price per night, arranged by that price. I cut them down by part of the country and whether they take animals, and there's a box for any words I fancy. Room layouts I don't need at this stage.'"
  - by: visitor
    about: listing
    holds: licence number
    steps:
      - read; shows title, floor plan; when bookmark
      - list house rules; shows wording; when few
    says:
      - "A visitor told us: 'The tourist board links to each listing by licence number, and I keep that link in my favourites. I get the title and floor plan, then I go through the wording of its house rules. There's ten, tops.'"
    stories:
      - "'The tourist board gives every let a permit number, and I keep a link with that number in it among my favourites. I'm not signed in, and it's all I have. Up comes the place's headline and the drawing of the rooms; then I read what each of the owner's dos and don'ts says. Ten of those, tops.'"
      - "Council inspector, no Latchkey account: 'I paste addresses into my reports, each built from the property's licence number, since that's all I hold. It has to open on what the place is called and its room layout. Then I go over the text of its house rules, never more than a handful. I don't care what it costs.'"
  - by: guest
    about: listing
    holds: id
    steps:
      - create bookings; sets arrival, departure; with companions (name, age); shows price
    says:
      - "Guest: 'I've got the listing's id from the page I'm on. I make the booking, arrival and departure, with each companion's name and age on the same form, and it tells me the price.'"
    sides:
      - step 1: when retried
        says:
          - "'The train went into a tunnel, the thing resubmitted, and I'd paid for Cornwall twice. Never again, please.'"
          - "'If it hangs I jab the button till it works. I expect one holiday out of that, not four.'"
        stories:
          - "'The train went into a tunnel, my phone sent the form again, and I'd paid for Cornwall double. It should be one holiday. From the cottage's id I reserve it: the day we come, the day we leave, and on that same form who's with me, what each is called and how old. It tells me what the stay comes to.'"
          - "Holidaymaker: 'I have the listing's id, I put in check-in and check-out with the children's names and ages, one submit, and I see the total. Our app keeps trying until it hears back, so you'll sometimes get that submit three times for the one trip. We used to post a cheque.'"
      - step 1: when no_retry_key
        says:
          - "'I use a bare form in my village newsletter, which can't tag a submission with anything unique. Overlapping dates get thrown out regardless.'"
          - "'A repeat just clashes with my own dates, no harm done, and my ancient tablet can't generate one-off references.'"
        stories:
          - "'I reserve through a bare form in our village newsletter, which can't tag a submission with anything unique. It has the cottage's id. I give the day we come, the day we leave, and on that same form who's with me, what each is called and how old, and it tells me what the stay comes to.'"
          - "Holidaymaker: 'Pressing it again is harmless, since overlapping dates get thrown out, and my telly's browser couldn't make up a one-off code for each go anyway. I have the listing's id, I put in check-in and check-out with the children's names and ages, one submit, and I see the total.'"
  - by: host
    about: booking
    steps:
      - list; shows arrival, guest.name; where status == 'requested'
      - action confirm
      - by guest; holds confirmation code; read; shows status, listing.title
    says:
      - "Host: 'Over coffee I list just the bookings still at requested, there can be hundreds, with arrival and guest name, and confirm one.' Her guest: 'All I had was the confirmation code, and that showed me the status and the listing's title.'"
    stories:
      - "Owner of several lets: 'Over coffee I go through only the reservations still waiting on my yes, there can be hundreds, seeing the day they'd come and who's asking, by name. I give one the go-ahead.' The woman who'd asked: 'All I had was the code from the email confirming my request, and that showed me where it stood and what the cottage is called.'"
      - "Holidaymaker: 'I typed in my confirmation code, nothing else, and saw the place's headline and whether it had gone through.' The man letting it: 'I'd just said yes to her. I page through the bookings that are still only requests, by check-in day and what the person's called, and pick one to agree to. Money isn't on that screen.'"
  - by: guest
    about: booking
    holds: door pin
    steps:
      - action start; when tells_conflict
    says:
      - "Guest: 'In the porch I type the door pin into my phone, nothing else, and that starts the booking. Do tell me whether I've fumbled the digits or the booking simply isn't in a state to start.'"
    stories:
      - "'In the porch, in the rain, I type the digits for the front door into my phone, nothing else, and that marks our stay as begun. Last time it just said no. Had I fumbled the number, or had the owner never agreed to our dates? Those need to be different answers.'"
      - "Holidaymaker: 'My husband had already checked us in, and the app told me our entry code didn't exist. Panic! Keep that message for a wrong code, and tell me when the booking's real but can't be begun. That code for the lock is all I give it to check in. There used to be a key under a flowerpot.'"
  - by: guest
    about: booking
    holds: id
    steps:
      - action cancel
    says:
      - "Guest: 'The dog fell ill. I had the booking's id in the reminder, so I went to cancel.'"
    sides:
      - facts: booking.cancel needs a reason
        says:
          - "'It won't let anybody off without giving a reason, which is fair on the owner.'"
          - "'You always have to type a reason. The insurers want it, apparently.'"
        stories:
          - "'The dog fell ill, so I called off our week away, using the reservation's id from the reminder. It wouldn't go through until I'd said why. I gather nobody, holidaymaker or owner, gets to call one off without explaining, which seems fair.'"
          - "Holidaymaker: 'Every booking that's dropped has to come with an explanation now, whoever drops it. So I gave its id, typed that the ferry wasn't running, and we were out of it. The refund was a whole other conversation.'"
      - says:
          - "'What I liked was not having to explain myself at all.'"
          - "'There's no box for excuses, it just does it.'"
        stories:
          - "'The dog fell ill, and I couldn't have typed that without crying. Luckily nobody asked. I had the reservation's id from the reminder, pressed once, and our week away was called off. Another site I use gives you a whole questionnaire.'"
          - "Holidaymaker: 'Plans change, and why is my own affair. I give the booking's id and back out of the trip, and there's no box for explaining. I hear the owners lobbied for one and lost.'"
  - by: guest
    about: booking
    holds: confirmation code
    steps:
      - read; shows arrival, departure
    says:
      - "Guest: 'I'd scribbled the confirmation code on the fridge and had nothing more. I wanted the booking's arrival and departure.'"
    sides:
      - step 1: when conceals
        says:
          - "'My ex shouldn't be able to try my code from his login and work out there's even a trip. Give him whatever gibberish would get.'"
          - "'Burglars would love to know which codes are real, so a stranger's ought to come back the same as an invented one.'"
        stories:
          - "'My ex knows the code you emailed to confirm my trip. If he tries it from his own login he should get whatever gibberish would get, with no hint that I'm going anywhere. For me, that code off the fridge door, and nothing else, should bring up the day I get there and the day I leave.'"
          - "Holidaymaker: 'I put in the confirmation code, all I'd kept, for my booking's check-in and check-out. If a burglar with an account could tell somebody else's real code from a dud, he'd know whose house will be empty, so the two must look the same. I don't need the cost there.'"
      - step 1: when tells_forbidden
        says:
          - "'Turned out my sister had booked it. Say it's real but not mine, because that's different from a miscopied code.'"
          - "'I need to know if I wrote it down wrong or I'm just signed in as the wrong person.'"
        stories:
          - "'I'd scribbled the code from the email confirming our reservation on the fridge and had nothing more. I wanted the day we get there and the day we leave. It said no such trip, and I recopied it for an hour. In fact my sister had reserved on her account. Tell me it's real but not mine, and keep \"no such\" for miscopying.'"
          - "Holidaymaker: '\"That's another person's\" sends me to my wife's login; \"never heard of it\" sends me back to my handwriting. So say which. All I enter is the confirmation code, and all I want is the booking's check-in and check-out. The door digits aren't for this screen.'"
  - by: guest
    about: booking
    holds: id
    steps:
      - create messages; sets text
      - by host; holds id; list messages; shows text, sent time; when feed
      - create messages; sets text
    says:
      - "Guest: 'With the booking's id I send a message, just text.' Host: 'I'm pinged that same id and nothing more. I scroll back through its messages, text and sent time, while more keep coming, and I can't have them jumping or doubling. Then I send a text of my own.'"
    stories:
      - "Holidaymaker: 'With my reservation's id I write to the owner, just a few words about the cot.' The owner: 'I'm pinged that same id and nothing more. I scroll back through the conversation, what each note says and when it went. It's long and she's still typing, and I can't have lines jumping or showing up again. Then I write one back.'"
      - "'I let the flat. I'm given only a booking's id when the person staying, who has the same id, has posted something on it. Some threads run to hundreds, with more landing as I read, and I need to keep my place: the words of each and the moment it was sent. Then I post my own answer. We used to do all this by email.'"
  - by: host
    about: listing
    steps:
      - create; sets title, region, nightly rate
      - update; sets floor plan
      - action publish
    says:
      - "First-time host: 'I created the listing with a title, region and nightly rate. Next evening I uploaded the floor plan, and once I'd found the nerve I published.'"
    stories:
      - "First time letting: 'I set up the cottage with a headline, which part of the country it's in and what I want per night. Next evening I went back to it and uploaded the drawing of the rooms. Once I'd found the nerve, I put it live for people to see.'"
      - "'Making my barn public was the last of three sittings. First I started the listing: what it's called, the price of a night, and highlands rather than coast. Then, when the architect had sent it, I added the layout picture. I hadn't made up my mind about dogs, and left that alone.'"
  - by: host
    about: listing
    holds: id
    steps:
      - update; sets nightly rate
    says:
      - "Host: 'Regatta week, the nightly rate goes up. I go by the listing's id.'"
    sides:
      - step 1: when contended
        says:
          - "'My brother fiddles with it too. If he's saved since I opened it, stop me, don't flatten his.'"
          - "'We're two to a cottage and keep trampling each other's edits; whoever's looking at old figures should be turned back.'"
        stories:
          - "'Regatta week, so I open our cottage by its id and put up what a night costs. My brother lets it with me and fiddles too. Last year he'd saved while I was on the phone, and I flattened his figure without ever seeing it. Stop me next time.'"
          - "'We're three sisters letting one flat, all with opinions on the price per night. When I change it, going by the listing's id, that should only take if nobody's been in since I last looked. We tried agreeing by group chat. We no longer have a group chat.'"
      - step 1: when never_reads
        says:
          - "'It's a spreadsheet macro, really. It shoves the number across blind and couldn't look the place up if it tried.'"
          - "'I do it by text from the boat, so there's no loading the current details beforehand.'"
        stories:
          - "'I own the cottage, but it's a spreadsheet macro that does it, on my login. Regatta week, it shoves a new cost for a night across against the place's id, blind. It couldn't look the place up if it tried. My brother's changes? It'll just go over them, and that's fine.'"
          - "'I let my flat, and a pricing gadget sets what I charge per night. It knows the listing's id and it can send; it can't fetch anything, before or after. Somebody suggested it compare with the current figure first, but there's no way it could.'"
  - by: host
    about: listing
    holds: id
    steps:
      - create blocked nights; sets night
    says:
      - "Host: 'When family visit I take the listing's id and add a run of blocked nights, each with its night.'"
    sides:
      - step 1: when all_or_nothing
        says:
          - "'A fortnight with a hole in it is useless. Give me the lot or leave the calendar alone.'"
          - "'Should one be taken, I want none of them saved and I'll try another week.'"
        stories:
          - "'When family visit I take my cottage's id and mark a run of dates as not for let, one entry for each date. A fortnight with a stranger in the middle is useless to us, so if any one can't be had, leave my calendar exactly as it was.'"
          - "'The roofers need ten days straight or they won't come, so nine out of ten is worse than none. I'm the owner, I have the listing's id, and I send the ten dates I'm closing it for together. What I charge stays as it is.'"
      - step 1: when one_by_one
        says:
          - "'Grab whichever you can, and tell me the ones I missed out on.'"
          - "'They're odd days, unrelated. If Tuesday's refused, say so, but still do Friday.'"
        stories:
          - "'I like my cottage to myself now and then. I take its id and mark a batch of dates as not for let, one entry for each date. If the odd one can't be had, no matter: grab the rest, and tell me which I missed out on.'"
          - "'The decorator will take whatever days he can get. I'm the owner, I have the listing's id, and I put in ten dates to close it for; each should stand or fall alone, and I want to hear how each went. The old calendar threw back all ten over one clash.'"
  - by: host
    about: booking
    steps:
      - watch; for new, changed
      - read; shows arrival, departure, status
    says:
      - "Host with forty flats: 'My calendar software must find out when any booking appears or changes, and then pull its arrival, departure and status.'"
    sides:
      - step 1: when push
        says:
          - "'I sell on other sites too, so a minute's lag is a double let. It has a URL; shout at it straight away.'"
          - "'It's hosted and always listening, and it expects Latchkey to do the telling, instantly.'"
        stories:
          - "Lets forty flats: 'I sell on other sites too, so a minute's lag is a double let. My calendar software has a URL. Shout at it whenever a reservation is made or altered, and on my login it'll pull the day they come, the day they go and where it stands.'"
          - "'I own the cabins. My server's on the internet day and night, and I don't want it pestering you; you tell it when there's a new or changed booking. Then it fetches check-in, check-out and whether it's requested, confirmed or what. It has no use for who's coming.'"
      - step 1: when poll
        says:
          - "'It lives on a laptop in the barn that nobody could dial into. It catches up on the latest whenever I lift the lid.'"
          - "'You can't contact it, it contacts you, hourly, for whatever happened in that hour.'"
        stories:
          - "Lets forty flats: 'My calendar software lives on a laptop in the barn that nobody could dial into. When I lift the lid it asks which reservations have been made or altered since last time, and for each pulls the day they come, the day they go and where it stands.'"
          - "'I own the cabins. You offered to call my server, but I haven't one, only a desktop that's off half the week. It catches up on new or changed bookings from where it left off, then fetches check-in, check-out and whether each is requested, confirmed or what.'"
  - by: host
    about: listing
    holds: id
    steps:
      - create turnovers; sets day, fee
      - list turnovers.cleaner; shows name; filters town
      - update turnovers; sets cleaner
      - by cleaner; holds turnovers.id; action complete; of turnovers
    says:
      - "Host: 'From the listing's id I add a turnover, day and fee. Later I page through all the cleaners' names, narrowed to a town, and set one as its cleaner.' Cleaner: 'I'm only sent the turnover's id. When the beds are made I mark it completed.'"
    stories:
      - "Owner: 'From my cottage's id I put a changeover in the diary, with the date and what I'll pay. Later I page through everyone who cleans, by name, narrowed to where they're based, and put one on it.' The woman who got it: 'I'm only sent the changeover's id. When the beds are made I mark it done.'"
      - "'I clean between stays. I get a job's id, nothing else, and tick it off when I've finished.' The man letting the flat: 'I set that job up from the listing's id, saying which date and how much it pays. Afterwards I look down the names of all the hundreds who clean, keeping to one town, and assign her. Sheets I leave to her.'"
  - by: cleaner
    about: turnover
    steps:
      - list; shows day, listing.title; sort day
      - update; sets linen count
    says:
      - "Cleaner: 'I've years of turnovers on there. I want them in order of day, showing that and the listing's title, and I pick one to put in the linen count.'"
    stories:
      - "'I do the beds and bathrooms between stays, and I've years of changeovers on there. I want them in date order, each with its date and what the property's called. Then I pick one and put in how many sheets and towels I used. What I'm paid isn't needed on that screen.'"
      - "'The laundry bills by the piece, so after each clean I record the number of pieces of bedding against the job. To find it I scroll all my jobs, hundreds, arranged by when they fall, with that date and the headline of the place. I used to write it on my hand.'"
  - by: host
    about: booking
    holds: id
    steps:
      - create damage claims; sets description, amount, picture
      - by guest; holds damage claims.id; read damage claims; shows description, amount, picture
      - action accept; of damage claims
    says:
      - "Host: 'Red wine, cream sofa. Using the booking's id I filed a damage claim: description, amount, and a picture uploaded.' Guest: 'The email had the claim's id and no more. I looked at all three things and accepted it.'"
    stories:
      - "Owner: 'Red wine, cream sofa. Using the reservation's id I put in for the cost: what happened, how much I'm asking, and a photo uploaded.' The man who'd stayed: 'The email had the id of her demand and no more. I looked at all three things, and agreed to it.'"
      - "Holidaymaker: 'I owned up and said I'd pay. I'd been sent just a damage claim's id, and it showed me the owner's account of the breakage, the sum, and the snap he'd uploaded.' The owner: 'I raised it with those three, starting from the booking's id. Latchkey's trust team never had to get involved.'"
  - by: host
    about: booking
    holds: id
    steps:
      - read; shows arrival, guest.name
    says:
      - "Host: 'Driving over to hand out keys, I open the booking from its id for the arrival and the guest's name.'"
    sides:
      - step 1: shows guest.mobile; when one_trip
        says:
          - "'And the guest's mobile. There's one bar at the top of the pass, so it must all come down in a single load.'"
          - "'I need their mobile with it, same request; the valley won't give me a second go.'"
        stories:
          - "'There's one bar of signal at the top of the pass, good for a single load. I'm the owner, driving over with the keys, and from the reservation's id I need the day they're due, what the person who reserved is called, and their phone number.'"
          - "'I let a bothy, and data's by satellite, charged for each request. So when I open a booking by its id, the check-in day must come down together with the name of whoever's staying and the number to ring them on. Their little self-description can wait for another day.'"
      - facts: host never reads guest.mobile
        says:
          - "'Hosts aren't ever given a guest's mobile now. People were doing cash deals.'"
          - "'The guest's mobile is kept from all of us hosts, and I've got used to that.'"
        stories:
          - "'People were doing cash deals, so those of us who let are never given the phone number of anyone who stays, anywhere on the site. Driving over with the keys, I open the reservation from its id for the day they're due and what the person who reserved is called.'"
          - "'I let a bothy. I open a booking by its id and get the check-in day and the name of whoever's staying. I did ask for a number to ring them on, and was told that no owner gets to see a guest's, under any circumstances. So I leave a note on the door.'"
  - by: host
    about: listing
    holds: id
    steps:
      - create price forecasts; sets season; shows suggested rate
    says:
      - "Host: 'I give it the listing's id and a season and have it make a new price forecast. It's the suggested rate I'm after.'"
    sides:
      - step 1: when later
        then: read price forecasts; shows suggested rate
        says:
          - "'It chews through the whole county's prices, so I walk the dog and look again when I'm home.'"
          - "'Takes a good quarter of an hour. I don't wait, I pop back for it.'"
        stories:
          - "'I give it my cottage's id and say which time of year, and have it work out a new estimate of what I ought to charge. It chews through the whole county's prices, so I walk the dog and go back for the figure when I'm home.'"
          - "Owner: 'Twenty minutes, it takes, and I'm not leaving a page spinning that long. I order a price forecast for summer, or whichever, from the listing's id; it says it's on it; and after lunch I look up what it recommends per night. I used to just copy next door.'"
      - step 1: when at_once
        says:
          - "'I'm flicking between seasons, so the number has to be right there as I click.'"
          - "'It's instant, and if it ever said come back later I'd stop using it.'"
        stories:
          - "'I'm flicking between summer and autumn and winter, so the number has to be right there as I click. I give it my cottage's id and the time of year, it makes a new estimate, and I see what I ought to charge.'"
          - "Owner: 'The old consultant took a week. Now I order a price forecast for spring, or whichever, from the listing's id, and what it recommends per night comes back in the answer. I don't expect to go looking for it afterwards.'"
  - by: host
    about: house rule
    holds: id
    says:
      - "Host: 'No-barbecues was a silly house rule. I've its id and I want it down.'"
    sides:
      - steps: delete
        says:
          - "'Deleted, properly. I'd rather there were no sign I ever wrote it.'"
          - "'Bin it completely; nobody needs a museum of my fussing.'"
        stories:
          - "Owner: 'No barbecues was a silly thing to lay down. I have the id of that one among my dos and don'ts, and I want it gone, properly, with no sign I ever wrote it. My wife says keep it for reference. I'd rather not.'"
          - "'I let a flat, and I typed \"no children\" when I meant \"no chickens\". Just taking it out of force isn't enough. I give that house rule's id and it should be wiped from your system altogether.'"
      - facts: house rule is permanent
        steps: action retire
        says:
          - "'You retire them. They can't ever be deleted, since past guests agreed to them.'"
          - "'It goes to retired but stays on file forever, like all of them, for deposit arguments.'"
        stories:
          - "Owner: 'People who've stayed agreed to my dos and don'ts, so none of those can ever be erased, by me or anyone. No barbecues was a silly one, though. I give its id and take it out of force, and it stays on file as one that used to apply.'"
          - "'I let a flat, and I asked for \"no stilettos\" to be wiped. They said house rules are kept for ever, in case of disputes. What I do is give its id and stand it down, so it's no longer current.'"
  - by: host
    about: repair
    holds: id
    says:
      - "Host: 'The plumber's been, and he's written the repair's id on his bill.'"
    sides:
      - steps: action close
        says:
          - "'So I close it. That's a one-way thing, and only works on a reported one.'"
          - "'Closing it is a proper sign-off that can't be taken back.'"
        stories:
          - "Owner: 'The plumber's been, and he's written the id of the fix-it job on his bill. I sign it off as finished. That's one-way, and it only works on a job that's still outstanding; if the tap drips again, that's a fresh matter.'"
          - "'Once I've shut a repair it stays shut, and the system shouldn't let me shut it over again. I let the cabin, I have the id, and when the boiler's mended I take that formal step. What was wrong with it I don't need to retype.'"
      - facts: repair.status is a free label
        steps: update; sets status
        says:
          - "'I change the status to whatever I fancy, back and forth. It's just a jog for my memory.'"
          - "'The status is a dropdown I edit; nothing cares which way it goes.'"
        stories:
          - "Owner: 'The plumber's written the id of the fix-it job on his bill. Whether it reads reported or closed is just a jog for my memory, with no rules to it, so I switch it to closed, and when the tap drips again I switch it back.'"
          - "'I let the cabin. Latchkey wanted a proper sign-off procedure for repairs and we all said no. Where one stands is a sticker I can swap for any other, any time: I give its id and pick the word I fancy.'"
  - by: guest
    about: saved stay
    holds: listing.id
    steps:
      - create; sets listing
    says:
      - "Guest: 'A friend sends me a listing's id, I tap the heart, and that adds a saved stay for that listing.'"
    stories:
      - "'A friend sends me a cottage's id, I tap the heart, and that place goes on my wish list for next year's holiday. It doesn't reserve anything. I used to keep screenshots, and could never find them.'"
      - "Holidaymaker: 'I'm not ready to pick dates, I only want to remember it. So with the listing's id, which is all I've got, I add it to the favourites I keep on my Latchkey account.'"
  - by: guest
    about: saved stay
    steps:
      - list; shows listing.title, listing.nightly rate
    says:
      - "Guest: 'On wet Sundays I browse my saved stays, with each listing's title and nightly rate. I've hoarded hundreds.'"
    sides:
      - step 1: when feed
        says:
          - "'I just keep thumbing down, and my wife's adding more on our login meanwhile. I hate meeting the same cabin again.'"
          - "'I'm hearting new ones in another tab as I go, and it mustn't lose my place or skip any.'"
        stories:
          - "'On wet Sundays I thumb down our holiday wish list, hundreds long, for what each place is called and what a night costs. My wife's hearting more on our login meanwhile, and everything shifts, so I keep meeting the same cabin. I want it to go on from where I was.'"
          - "Holidaymaker: 'I add favourites in one tab while I scroll them in another, and that mustn't make it skip any or repeat any. I've hoarded six hundred saved stays. Each needs the property's headline and the price per night. I couldn't care less how many there are.'"
      - step 1: when pages, counted
        says:
          - "'I know the yurts are on page six, so let me go straight there, and show how many I've got altogether.'"
          - "'I like it like a catalogue: page numbers to click, and the grand total.'"
        stories:
          - "'On wet Sundays I go through our holiday wish list, for what each place is called and what a night costs. I know the yurts are on the sixth screenful, so let me go straight there, and tell me how many I've hoarded altogether.'"
          - "Holidaymaker: 'Endless scrolling drives me mad. I want \"412 saved stays\" at the top and a row of numbers along the bottom to hop between. For each of my favourites, the property's headline and the price per night.'"
  - by: guest
    about: gift card
    holds: serial
    steps:
      - read; shows balance
    says:
      - "Guest: 'We were given a gift card as a wedding present. There's only a serial on it, and I wanted the balance.'"
    sides:
      - step 1: when bookmark
        says:
          - "'Knowing the serial doesn't let you spend it, so I keep a shortcut to that exact page.'"
          - "'I'd like a link with the serial in that I can forward to my husband. It's harmless.'"
        stories:
          - "'We were given a Latchkey voucher as a wedding present, and we're saving it for a holiday. There's only a number printed on it, and knowing that doesn't let you spend it, so I keep a shortcut with the number in that opens straight on how much is left.'"
          - "Holidaymaker: 'I text my husband a link with the gift card's serial in it, so he can tap and see what's still on it. That's all we have to go on, and it's no use to a thief. Topping it up isn't something we've tried.'"
      - facts: gift card.serial is secret
        says:
          - "'Anyone who gets that serial can spend it, so it had better not sit in the library computer's history.'"
          - "'It's under a scratch panel for a reason. Whoever glimpses it has our honeymoon.'"
        stories:
          - "'We were given a Latchkey voucher as a wedding present, and we're saving it for a holiday. Whoever gets the number printed on it can spend it, and I use the library's computer, which remembers every address. From that number alone I want to see how much is left.'"
          - "Holidaymaker: 'I type the gift card's serial, all I have, to see what's still on it. Those are as good as cash. My cousin's was drained by somebody who fished it out of a log of visited pages, so don't let any of them end up in one.'"
  - by: moderator
    about: listing
    holds: id
    steps:
      - list cohostings; shows host.name; when few
      - delete cohostings
    says:
      - "Moderator: 'After a falling-out I'm handed a listing's id. It'll have two or three cohostings; I see each one's host name and delete the one that's gone sour.'"
    stories:
      - "From Latchkey's trust team: 'After a falling-out I'm handed a property's id. It'll have two or three arrangements for other people to help run it. I see each by that person's name, and remove the one that's gone sour, completely. Their own account isn't affected.'"
      - "'I work in trust and safety here. A divorce, usually: he wants her off the cottage. From the listing's id I bring up who shares the hosting of it, by name, never more than a few, and erase her tie to it. Bank details don't come into it.'"
  - by: moderator
    about: damage claim
    steps:
      - list; shows description, amount; sort amount
    says:
      - "Moderator: 'Mondays I wade through damage claims, description and amount, ranked on the amount.'"
    sides:
      - facts: moderator reads damage claim if moderator_id == me
        says:
          - "'They're pictures of people's bedrooms, so we're each locked to the claims we're the moderator on. The rest won't open.'"
          - "'Unless I'm its moderator, a claim is simply shut to me, wherever I look.'"
        stories:
          - "From Latchkey's trust team: 'These have photos of people's bedrooms, so each of us can open only the demands for breakages that we've been assigned, anywhere in the system. Mondays I wade through mine, still hundreds, biggest sum first, reading what happened and how much is asked.'"
          - "'I work in trust and safety. I page through damage claims ranked by the sum wanted, seeing that sum and the owner's account of it. A colleague's cases are shut to me entirely: unless I'm the one put on it, it won't open. It used to be a free-for-all.'"
      - says:
          - "'I want the whole team's in front of me. That's how you spot the owner with five ruined sofas.'"
          - "'Mine, Priya's, unclaimed ones, it makes no odds, I go through every one.'"
        stories:
          - "From Latchkey's trust team: 'You only spot the owner with five ruined sofas if you have everybody's cases in front of you, whoever they're assigned to. So on Mondays I wade through all the demands for breakages, thousands, biggest sum first, reading what happened and how much is asked.'"
          - "'I work in trust and safety. I page through damage claims, my colleagues' as much as my own, ranked by the sum wanted, seeing that sum and the owner's account of it. There was talk of keeping us each to our own caseload, but it came to nothing.'"
  - by: host
    about: host
    steps:
      - read; shows name, iban; where id == me
      - update; sets iban; where id == me
    says:
      - "Host: 'We changed banks. I brought up my own name and iban, then typed the new iban over it.'"
    stories:
      - "'We changed banks, and I want the rent from our cottage going to the right place. I brought up my own details, what I'm down as being called and the account number I'm paid into, then typed the new account number over the old.'"
      - "'I let two flats. On my own profile I check that it's my name and see which bank account the money goes to, and then I replace the account. That used to take a signed letter and three weeks.'"
  - by: guest
    about: guest
    steps:
      - update; sets bio, mobile
    says:
      - "Guest: 'Owners say yes quicker if you seem human, so I rewrote the bio on my profile and fixed my mobile.'"
    stories:
      - "Holidaymaker: 'Owners say yes quicker if you seem human, so I rewrote the few lines about myself on my profile, and put my phone number right in the same save. My name was fine as it was.'"
      - "'I only use Latchkey to go away. I got a new phone, so I changed the number on my own account, and while I was there I changed my little introduction, which still said I was a student.'"
