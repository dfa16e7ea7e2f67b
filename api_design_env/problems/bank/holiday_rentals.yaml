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
      retire: current -> retired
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
  - by: visitor
    about: listing
    holds: licence number
    steps:
      - read; shows title, floor plan; when bookmark
      - list house rules; shows wording; when few
    says:
      - "A visitor told us: 'The tourist board links to each listing by licence number, and I keep that link in my favourites. I get the title and floor plan, then I go through the wording of its house rules. There's ten, tops.'"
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
      - step 1: when no_retry_key
        says:
          - "'I use a bare form in my village newsletter, which can't tag a submission with anything unique. Overlapping dates get thrown out regardless.'"
          - "'A repeat just clashes with my own dates, no harm done, and my ancient tablet can't generate one-off references.'"
  - by: host
    about: booking
    steps:
      - list; shows arrival, guest.name; where status == 'requested'
      - action confirm
      - by guest; holds confirmation code; read; shows status, listing.title
    says:
      - "Host: 'Over coffee I list just the bookings still at requested, there can be hundreds, with arrival and guest name, and confirm one.' Her guest: 'All I had was the confirmation code, and that showed me the status and the listing's title.'"
  - by: guest
    about: booking
    holds: door pin
    steps:
      - action start; when tells_conflict
    says:
      - "Guest: 'In the porch I type the door pin into my phone, nothing else, and that starts the booking. Do tell me whether I've fumbled the digits or the booking simply isn't in a state to start.'"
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
      - says:
          - "'What I liked was not having to explain myself at all.'"
          - "'There's no box for excuses, it just does it.'"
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
      - step 1: when tells_forbidden
        says:
          - "'Turned out my sister had booked it. Say it's real but not mine, because that's different from a miscopied code.'"
          - "'I need to know if I wrote it down wrong or I'm just signed in as the wrong person.'"
  - by: guest
    about: booking
    holds: id
    steps:
      - create messages; sets text
      - by host; holds id; list messages; shows text, sent time; when feed
      - create messages; sets text
    says:
      - "Guest: 'With the booking's id I send a message, just text.' Host: 'I'm pinged that same id and nothing more. I scroll back through its messages, text and sent time, while more keep coming, and I can't have them jumping or doubling. Then I send a text of my own.'"
  - by: host
    about: listing
    steps:
      - create; sets title, region, nightly rate
      - update; sets floor plan
      - action publish
    says:
      - "First-time host: 'I created the listing with a title, region and nightly rate. Next evening I uploaded the floor plan, and once I'd found the nerve I published.'"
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
      - step 1: when never_reads
        says:
          - "'It's a spreadsheet macro, really. It shoves the number across blind and couldn't look the place up if it tried.'"
          - "'I do it by text from the boat, so there's no loading the current details beforehand.'"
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
      - step 1: when one_by_one
        says:
          - "'Grab whichever you can, and tell me the ones I missed out on.'"
          - "'They're odd days, unrelated. If Tuesday's refused, say so, but still do Friday.'"
  - by: host
    about: booking
    steps:
      - watch
      - read; shows arrival, departure, status
    says:
      - "Host with forty flats: 'My calendar software must find out when any booking appears or changes, and then pull its arrival, departure and status.'"
    sides:
      - step 1: when push
        says:
          - "'I sell on other sites too, so a minute's lag is a double let. It has a URL; shout at it straight away.'"
          - "'It's hosted and always listening, and it expects Latchkey to do the telling, instantly.'"
      - step 1: when poll
        says:
          - "'It lives on a laptop in the barn that nobody could dial into. It catches up on the latest whenever I lift the lid.'"
          - "'You can't contact it, it contacts you, hourly, for whatever happened in that hour.'"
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
  - by: cleaner
    about: turnover
    steps:
      - list; shows day, listing.title; sort day
      - update; sets linen count
    says:
      - "Cleaner: 'I've years of turnovers on there. I want them in order of day, showing that and the listing's title, and I pick one to put in the linen count.'"
  - by: host
    about: booking
    holds: id
    steps:
      - create damage claims; sets description, amount, picture
      - by guest; holds damage claims.id; read damage claims; shows description, amount, picture
      - action accept; of damage claims
    says:
      - "Host: 'Red wine, cream sofa. Using the booking's id I filed a damage claim: description, amount, and a picture uploaded.' Guest: 'The email had the claim's id and no more. I looked at all three things and accepted it.'"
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
      - facts: host never reads guest.mobile
        says:
          - "'Hosts aren't ever given a guest's mobile now. People were doing cash deals.'"
          - "'The guest's mobile is kept from all of us hosts, and I've got used to that.'"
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
      - step 1: when at_once
        says:
          - "'I'm flicking between seasons, so the number has to be right there as I click.'"
          - "'It's instant, and if it ever said come back later I'd stop using it.'"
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
      - facts: house rule is permanent
        steps: action retire
        says:
          - "'You retire them. They can't ever be deleted, since past guests agreed to them.'"
          - "'It goes to retired but stays on file forever, like all of them, for deposit arguments.'"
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
      - facts: repair.status is a free label
        steps: update; sets status
        says:
          - "'I change the status to whatever I fancy, back and forth. It's just a jog for my memory.'"
          - "'The status is a dropdown I edit; nothing cares which way it goes.'"
  - by: guest
    about: saved stay
    holds: listing.id
    steps:
      - create; sets listing
    says:
      - "Guest: 'A friend sends me a listing's id, I tap the heart, and that adds a saved stay for that listing.'"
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
      - step 1: when pages
        says:
          - "'I know the yurts are on page six, so let me go straight there, and show how many I've got altogether.'"
          - "'I like it like a catalogue: page numbers to click, and the grand total.'"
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
      - facts: gift card.serial is secret
        says:
          - "'Anyone who gets that serial can spend it, so it had better not sit in the library computer's history.'"
          - "'It's under a scratch panel for a reason. Whoever glimpses it has our honeymoon.'"
  - by: moderator
    about: listing
    holds: id
    steps:
      - list cohostings; shows host.name; when few
      - delete cohostings
    says:
      - "Moderator: 'After a falling-out I'm handed a listing's id. It'll have two or three cohostings; I see each one's host name and delete the one that's gone sour.'"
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
      - says:
          - "'I want the whole team's in front of me. That's how you spot the owner with five ruined sofas.'"
          - "'Mine, Priya's, unclaimed ones, it makes no odds, I go through every one.'"
  - by: host
    about: host
    steps:
      - read; shows name, iban; where id == me
      - update; sets iban; where id == me
    says:
      - "Host: 'We changed banks. I brought up my own name and iban, then typed the new iban over it.'"
  - by: guest
    about: guest
    steps:
      - update; sets bio, mobile
    says:
      - "Guest: 'Owners say yes quicker if you seem human, so I rewrote the bio on my profile and fixed my mobile.'"
