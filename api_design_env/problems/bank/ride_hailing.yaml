version: 3
world: ride_hailing
revision: 1
split: train
brief:
  - "We pulled the most upvoted app-store reviews of Hoppa, our ride-hailing service, from both the rider app and the driver app. Each describes something that the next version has to get right."
  - "Hoppa connects people who need a lift with people who have a car. Our backlog is, frankly, the reviews that riders, drivers and fleet owners leave in the app stores, so here they are."
model:
  rider:
    fields:
      first name: required
      mobile: label personal
      average stars: number, server
  fleet:
    fields:
      name: required
  fleet owner:
    fields:
      fleet: link, required
      name: required
  driver:
    fields:
      first name: required
      mobile: label personal
      average stars: number, server
      latitude: number
      longitude: number
      licence photo: binary, bulky, label personal
    transitions:
      clear: unchecked -> cleared
      deactivate: cleared -> deactivated
  car:
    fields:
      fleet: link, required
      driver: link
      plate: unique, required
      colour: required
      class: economy|xl|luxury, required
    transitions:
      garage: roadworthy -> garaged
  quote:
    fields:
      rider: link, required
      origin: required
      destination: required
      estimate: money, server
  trip:
    permanent: true
    also: ride
    fields:
      rider: link, required
      driver: link
      pickup: required
      dropoff: required
      fare: money, server
      driver pay: money, server, label earnings
      requested time: datetime, server
      receipt number: unique, server
      boarding pin: unique, server, secret
      route trace: object, server, bulky
    transitions:
      accept: requested -> accepted
      start: accepted -> underway
      complete: underway -> completed
      cancel: requested|accepted -> cancelled
  stop:
    fields:
      trip: link, required
      address: required
      wait minutes: integer
  rating:
    fields:
      trip: link, required
      stars: integer, required
      remark: string
  saved place:
    fields:
      rider: link, required
      nickname: required
      address: required
    transitions:
      archive: pinned -> archived, hides it
  lost item:
    fields:
      trip: link, required
      description: required
    transitions:
      return: missing -> returned
  toll claim:
    fields:
      trip: link, required
      amount: money, required
      evidence: binary, bulky
    transitions:
      reimburse: filed -> reimbursed
  cashout:
    permanent: true
    fields:
      driver: link, required
      amount: money, required
  mileage report:
    fields:
      driver: link, required
      tax year: integer, required
      total miles: number, server
  gift card:
    fields:
      serial: unique, required
      balance: money, server
  surge zone:
    fields:
      name: required
      multiplier: number, server
roles:
  rider:
    rules:
      reads trip, quote, saved place if rider_id == me; reads rider if id == me: "Your trips, quotes, saved places and rider profile are for your eyes, and you don't get anyone else's."
      reads stop, rating, lost item via trip: "Stops, ratings and lost items? Only on trips you can see."
      never reads earnings, driver.personal, toll claim, cashout, mileage report:
      never writes driver, car, trip.accept, trip.start, trip.complete, trip.driver:
  driver:
    rules:
      reads trip if driver_id == me; reads stop, rating, lost item, toll claim via trip: "A trip appears once Hoppa has matched you as its driver, not before, and the same goes for its stops, ratings, lost items and toll claims."
      reads driver if id == me; reads cashout, mileage report if driver_id == me: "You can't peek at another driver, or at their cashouts or mileage reports."
      never reads saved place, quote, gift card:
      never writes driver.clear, driver.deactivate, toll claim.reimburse, rating:
  fleet owner:
    says: "Rents a fleet of cars out to drivers."
    rules:
      reads car if fleet_id == me.fleet_id: "Sees the cars in their fleet and zero others."
      never reads personal, rider, trip, stop, rating, lost item, toll claim, saved place, quote, cashout, mileage report:
      never writes driver:
  support rep:
    says: "Answers the in-app help chat."
    rules:
      never reads saved place, mileage report:
journeys:
  - by: rider
    about: quote
    steps:
      - create; sets origin, destination; shows estimate; when at_once
    says:
      - "4 stars. As a rider I punch in origin and destination, it makes me a fresh quote, and the estimate is right there in the same instant. Never change this."
      - "2 stars. I'm a rider standing in the rain!! When I ask for a new quote with my origin and destination, reply WITH the estimate, not a spinner."
    stories:
      - "4 stars. I'm just a passenger who likes to know the damage. I type where I'm starting and where I'm headed, it works out a fresh price check, and the likely cost is there in the same instant, no 'we'll get back to you'. Nothing's booked at that point. Never change this."
      - "5 stars. The other app makes you wait for a text with the price. Here a customer asks for a new quote, from A to B, and roughly what it'll come to is right in the answer. Beat the bus on Tuesday."
  - by: rider
    about: trip
    steps:
      - create; sets pickup, dropoff; with stops (address, wait minutes)
    says:
      - "3 stars. Rider here, school run mum. I want to book a trip with pickup, dropoff and all my stops (address + wait minutes for each) in ONE press."
    sides:
      - step 1: when retried
        says:
          - "Also it froze in the lift, sent itself again and TWO cars turned up. One booking means one car!"
          - "And when the app quietly has another go at sending, don't book me double. Paid a no-show fee for my own ghost."
        stories:
          - "3 stars, school run mum. It froze in the lift, sent my booking again, and TWO cars turned up. One booking, one car! Otherwise good: where to collect me, where I finish, and every call on the way (its address and how long to hang about) all go in with ONE press."
          - "2 stars. As a passenger I send the whole journey in one go: start point, end point, and each place we pull in en route with where it is and the minutes to wait. On patchy signal the app has another go by itself, and that must not become a second journey. Child seats are a separate rant."
      - step 1: when no_retry_key
        says:
          - "I book from my watch, which can't do that 'unique request stamp' your beta demanded. Drop it, spare bookings lapse for free anyhow."
          - "Doubles never cost me a penny so I don't care about them, just don't insist on a special one-time value my ancient phone can't make."
        stories:
          - "3 stars, school run mum. I book from my watch, which can't do that 'unique request stamp' your beta demanded, so drop it. A spare booking lapses for free anyhow. Where to collect me, where I finish, and every call on the way (its address and how long to hang about) should go in with ONE press."
          - "4 stars. My ancient phone sends the details and can't invent a one-off code to go with them, so thanks for not requiring one. As a passenger I send the whole journey in one go: start point, end point, and each place we pull in en route with where it is and the minutes to wait."
  - by: driver
    about: trip
    steps:
      - watch; for new, changed
      - read; shows pickup, driver pay
      - action accept
    says:
      - "1 star, keep missing work. A driver's kit needs to find out when a trip of mine comes in or changes, show pickup and driver pay, and let me accept."
    sides:
      - step 1: when push
        says:
          - "My dash unit's maker has a server sat waiting for you to contact it. So contact it, straight away!"
          - "Offers die in 15 secs. YOU should be telling my dispatch box, it has a web address for exactly that."
        stories:
          - "1 star, keep missing work. I drive for Hoppa, and my dash unit's maker has a server sat waiting for you to contact it the second a job of mine comes in or changes. So contact it! Then it can pull up where I collect them and what I'd earn, and I'll tap to take it."
          - "2 stars. By the time my app gets round to asking, the job's cold. Give those of us behind the wheel a way to leave an address and be told right then about any new or altered ride matched to us. I then look at the collection point and my cut, and say yes to it. Don't need their life story."
      - step 1: when poll
        says:
          - "My mobile network lets nothing in from outside so just let the app keep asking for what's new since its last ask."
          - "Nothing can be sent TO this cheap tablet. It has to go and fetch the recent changes itself every few secs."
        stories:
          - "1 star, keep missing work. I drive for Hoppa, and my mobile network lets nothing in from outside, so you can't contact my dash unit. Let it keep asking which jobs of mine have come in or changed since its last ask. Then it can pull up where I collect them and what I'd earn, and I'll tap to take it."
          - "3 stars. Those of us behind the wheel don't have servers, whatever your forum thinks. My phone should check in every few seconds for any ride matched to me that's new or altered since the previous check. I then look at the collection point and my cut, and say yes to it."
  - by: driver
    about: trip
    holds: boarding pin
    steps:
      - action start; when tells_conflict
    says:
      - "3 stars. Passenger tells me their secret boarding pin, I type only that, trip should start. But a driver needs to know if it's a bad pin or if the trip's just not in a state to start. 'Oops' helps nobody."
    stories:
      - "3 stars. Passenger gets in and tells me their hush-hush four digits, I type only those, and the journey should be under way. When it won't go, tell the bloke at the wheel whether the digits match nothing or the job just isn't at the point where it can begin. 'Oops' helps nobody."
      - "2 stars. Sat outside the station arguing, because 'wrong PIN' and 'right PIN, but she'd already called the ride off' look identical. Separate them. I drive for you, the customer's boarding PIN is all I have at that moment, and it's how I set the meter running."
  - by: driver
    about: trip
    holds: id
    steps:
      - action complete
      - by rider; holds id; read; shows fare
      - create ratings; sets stars, remark
    says:
      - "5 stars, smooth ending. Driver's phone has just the trip id and he completes it. Mine (I'm the rider) gets only that id, shows the fare, and I leave a rating with stars and a remark."
    stories:
      - "5 stars, smooth ending. The man at the wheel had just the journey's id on his phone and marked it finished. Mine, in the back seat, got only that id, showed what I was charged, and let me review the journey with a score out of five and a few words. I tipped in cash."
      - "4 stars. I like that us passengers see the final price before giving marks out of five and a written comment, all from a notification with nothing but the ride's id in it. It comes as soon as the driver, also going by the id alone, ends the ride."
  - by: driver
    about: trip
    holds: id
    steps:
      - read; shows pickup, rider.first name
    says:
      - "2 stars. Driver, 6 yrs. The job card opens off the trip id and nothing else, and I need the pickup and the rider's first name on it."
    sides:
      - step 1: shows rider.mobile; when one_trip
        says:
          - "Rider's mobile as well, all in a single load, because the airport car park gives me one bar for one second."
          - "Plus the rider's mobile. And get it all down in one request, I'm in tunnels half my life."
        stories:
          - "2 stars. Six years driving for you. The airport car park gives me one bar for one second, so the job card has to fill in a single load from the job's id: where I'm collecting, what the passenger's called, and a number to ring them on."
          - "3 stars. Customer's phone number, customer's given name, collection point. When I'm at the wheel with only the ride's id, why is that three separate fetches, with the last one always spinning? Ask once, get everything. Their score I can live without."
      - facts: driver never reads rider.mobile
        says:
          - "Fair enough that no driver is ever allowed a rider's mobile now, my daughter uses this app."
          - "Keep the rule where a driver can't ever see a rider's mobile, stops false accusations."
        stories:
          - "4 stars. Six years driving for you. Fair enough that none of us is ever allowed a passenger's phone number now, on any screen; my daughter uses this app. The job card opens off the job's id and nothing else, and I just need where I'm collecting and what the passenger's called."
          - "3 stars. Collection point and the customer's given name, from only the ride's id, is all I ask when I'm at the wheel. We used to get their mobile too, until some creep ruined it and Hoppa barred drivers from it everywhere. I shout the name out the window instead."
  - by: rider
    about: trip
    holds: id
    steps:
      - read; shows status, driver.first name, driver.latitude, driver.longitude; when one_trip
    says:
      - "2 stars, data hog. The lock screen widget has only the trip id. Give a rider the status plus the driver's first name, latitude and longitude in one request instead of three."
    stories:
      - "2 stars, data hog. My lock screen widget has only the id of the journey I booked, and makes three requests per refresh. One should do: how far along the booking is, what the person collecting me is called, and both their map coordinates. Car colour I can see with my eyes."
      - "3 stars. Passenger here, on roaming, billed per fetch. Going from the ride's id, give me in a single answer whether it's accepted, underway or whatever, my driver's given name, and their latitude and longitude for the little dot."
  - by: driver
    about: driver
    holds: id
    steps:
      - update; sets latitude, longitude; when never_reads
    says:
      - "4 stars. I use the plug-in GPS puck. It knows my driver id and just blasts out my latitude and longitude, can't receive a thing. Please keep supporting it."
    stories:
      - "4 stars. I drive nights and use the plug-in GPS puck. It's set up with my id and just blasts out my two map coordinates every few seconds; it can't fetch a thing from you first. Please keep supporting it, the phone version ate my battery."
      - "5 stars. My cab's tracker is send-only, never looks at what you hold on me, and Hoppa still takes it. It signs in as me, quotes my driver id and replaces my position, north-south and east-west. Speed it keeps to itself."
  - by: rider
    about: trip
    holds: id
    steps:
      - update; sets dropoff
    says:
      - "3 stars. Plans change! Let a rider alter the dropoff, when the trip id is all the screen's got."
    sides:
      - step 1: when contended
        says:
          - "Hubby changed it on his phone, then mine saved over it from an old screen and we ended up at the wrong pub. Mine should've been blocked."
          - "We share a login. If someone beat me to it since I last looked, say NO rather than just overwriting."
        stories:
          - "3 stars. Hubby and I share a passenger login. He changed where we were going, then my phone saved over it from an old screen and we ended up at the wrong pub. Mine should've been blocked! Do keep letting us change where the journey ends, with just its id."
          - "2 stars. Customer, with a ride's id, picks a new place to be set down: fine. But if my assistant has altered the ride since I opened it, tell me and refuse, don't silently undo her. Where I get collected was never the issue."
      - step 1: when never_reads
        says:
          - "I'm blind and use a voice shortcut that can only send, it can't pull the trip up first."
          - "I do it from a calendar automation that fires off the new address with no way of checking the trip beforehand."
        stories:
          - "3 stars. I'm a blind passenger and use a voice shortcut that can only send; it can't pull the booking up first. It has the journey's id, I say where I now want to end up, and that should be enough to change it."
          - "4 stars. Made a 'take me home instead' button for my keyring. It fires off my ride's id and a new place to be set down, without ever loading the ride, and Hoppa accepts it from a customer as is. If my assistant changed it a second before, tough, mine wins."
  - by: rider
    about: trip
    holds: id
    steps:
      - action cancel
    says:
      - "3 stars. My bus came first lol. The notification has nothing but the trip id, and a rider should be able to cancel from there."
    sides:
      - facts: trip.cancel needs a reason
        says:
          - "Don't mind that you always have to give a reason, keeps everyone honest."
          - "Yes it won't let anybody through without a reason, and so it shouldn't."
        stories:
          - "3 stars. My bus came first lol. The notification has nothing but the id of the journey I booked, and I should be able to call it off from there. Don't mind that nobody can ever do that without saying why, keeps everyone honest. No fee, which was nice."
          - "4 stars. You always have to explain yourself when you scrap a ride, it won't go through with the box empty. So as the customer I put 'baby was sick', sent it with the ride's id, and that was the booking dropped."
      - says:
          - "Without the interrogation please. No box, no quiz."
          - "Stop asking me to explain myself, it's none of your beeswax."
        stories:
          - "3 stars. My bus came first lol. The notification has nothing but the id of the journey I booked, and I should be able to call it off from there without saying why. The other lot give you a quiz. Don't copy them."
          - "5 stars. No box, no explaining yourself, no guilt. As the customer I tapped once, with only the ride's id on screen, and the booking was dropped. Baby was sick, not that Hoppa asked."
  - by: rider
    about: trip
    steps:
      - list; shows dropoff, fare, requested time; filters requested time range
    says:
      - "2 stars. Heavy rider, thousands of trips. Let me see the ones with a requested time between two dates, showing dropoff, fare and requested time."
    sides:
      - step 1: when pages
        says:
          - "My thumb hurts. Tell me how many there are and let me go right to page 20."
          - "Give me page numbers I can jump between and a tally, like a normal website."
        stories:
          - "2 stars. I've been a passenger thousands of times and my thumb hurts. Tell me how many journeys there are and let me leap to the twentieth screenful. I want those booked between two dates, each with where I was let out, what I paid and when I booked it."
          - "3 stars. Doing expenses. My accountant says 'look at sheet 7 of 31' and I can't, there are no sheets and no count. A customer should get their rides ordered from one date to another, showing the time each was ordered, the set-down point and the price. Maps not needed."
      - step 1: when feed
        says:
          - "My whole sales team books on this login, so new ones pop in as I swipe and I keep getting repeats. Fix it."
          - "Swiping on and on is fine, but when a booking gets added midway the list jumps and skips some. It mustn't."
        stories:
          - "2 stars. My whole sales team books on this passenger login, so new journeys pop in as I swipe and I keep getting ones I've just seen, or losing some. Fix it. I want those booked between two dates, thousands, each with where it ended, what we paid and when it was booked."
          - "3 stars. Doing expenses while the office keeps ordering cars on my account. I don't care how many there are, just carry on exactly where I left off. A customer should get their rides ordered from one date to another, showing the time each was ordered, the set-down point and the price."
  - by: rider
    about: trip
    holds: receipt number
    steps:
      - read; shows fare, route trace
    says:
      - "1 star. Mystery charge. All my bank shows is a receipt number, and as a rider I want to enter it and get the trip's fare and route trace."
    sides:
      - step 1: when tells_forbidden
        says:
          - "If it's from somebody else's account SAY SO, that means my card's been nicked. Totally different from a number that doesn't exist."
          - "Turned out to be my son's. 'Not your trip' and 'no such trip' should not be the same message."
        stories:
          - "1 star, mystery charge. All my bank shows is the number off the receipt. If that's from somebody else's account SAY SO, it means my card's been nicked, totally different from a number that doesn't exist. If it's a journey I took, show what it cost and the line on the map we followed."
          - "3 stars. As a customer I enter a receipt number, nothing more, and get the price and the path driven. Good. But I tried my wife's by mistake and got 'not found', so spent an hour hunting a typo. 'Real, but not yours' should be its own message."
      - step 1: when conceals
        says:
          - "But my ex could try numbers to see if I'd travelled. Other people's should look just like made-up ones."
          - "Creepy that it used to admit when a stranger's number was real. Give nothing away, same shrug for both."
        stories:
          - "2 stars. My ex could try numbers to see whether I'd travelled, so other people's must look just like made-up ones. I still want the feature: my bank shows only the number off the receipt, and for a journey I took it should give what it cost and the line on the map we followed."
          - "5 stars. Tried my wife's receipt number by mistake and got the very same 'not found' as for gibberish. Right answer, it's none of my business whether it exists. With one of my own, and nothing more, I get the price and the path driven, as any customer does."
  - by: rider
    about: saved place
    steps:
      - create; sets nickname, address
    says:
      - "5 stars. Love that a rider can add a saved place, just a nickname and the address. Mine's 'Nan'."
      - "4 stars, would be 5 if it was quicker for a rider to make a new saved place. Address, nickname, done."
    stories:
      - "5 stars. Love that passengers can add a favourite spot to the app, just a pet name for it and where it actually is. Mine's 'Nan', 14 Mill Road. The old version made you choose an icon too, good riddance."
      - "4 stars. New job, and as a customer I got sick of typing the office out each morning. So I stored it as one of my regular places: the street address, plus my own short label, 'Salt mine'. Took five seconds."
  - by: rider
    about: saved place
    steps:
      - list; shows nickname; when few
    says:
      - "2 stars. Rider with ten saved places (the max). I want to look down their nicknames and get rid of my old office."
    sides:
      - then: delete
        says:
          - "And I mean deleted, off your computers."
          - "Erased for real please, not tucked away somewhere."
        stories:
          - "2 stars. Passenger, with ten favourite spots, which is the max. I want to look down the pet names I gave them and get rid of my ex's flat. And I mean off your computers, not tucked in some folder."
          - "3 stars. When a customer removes one of their stored places it should cease to exist, that's my right. You can only keep ten, so just show me my labels for them, all on one screen, and I'll choose which to wipe. No need for the street on that screen."
      - facts: saved place is permanent
        then: action archive
        says:
          - "I gather the taxi regulator won't let any saved place be deleted, so at least let me archive it."
          - "Help chat says they're all kept for ever by law. OK then, archive it."
        stories:
          - "2 stars. Passenger, with ten favourite spots, which is the max. I gather the taxi regulator won't let a single one ever be erased, by anybody. Fine, but let me look down the pet names I gave them and tuck my old office away so it's no longer pinned."
          - "3 stars. Support explained that Hoppa must keep every stored place for ever, so there's no wiping. What a customer can do is move one into storage. You can only have ten, so just show me my labels for them, all on one screen, and I'll choose which."
  - by: rider
    about: trip
    holds: id
    steps:
      - create lost items; sets description
      - by driver; holds lost items.id; read lost items; shows description, trip.dropoff
      - action return; of lost items
    says:
      - "5 stars GOT MY VIOLIN BACK. With just the trip id, the rider reports a lost item with a description. The driver is sent only the item's id, sees the description and the trip's dropoff, and marks it returned."
    stories:
      - "5 stars GOT MY VIOLIN BACK. With just the id of the journey I'd taken, I reported that I'd left something behind and said what it looked like. The lady who drove me was sent only that report's id, saw what I'd written and where the journey ended, and marked it as given back."
      - "4 stars, from behind the wheel. I get an id for a piece of lost property, nothing else. It tells me what the thing is and where I set that customer down, and once it's back with them I tick it off. They log it themselves, describing it, from the ride's id. Beats the depot's cardboard box."
  - by: driver
    about: trip
    holds: id
    steps:
      - create toll claims; sets amount
      - update toll claims; sets evidence
      - by support rep; holds toll claims.id; read toll claims; shows amount, evidence
      - action reimburse; of toll claims
    says:
      - "3 stars. Bridge fees, how it ought to go: driver has only the trip id, starts a toll claim for the amount, uploads the evidence afterwards once parked. Support rep gets the claim's id, no more, looks at amount and evidence, reimburses it."
    stories:
      - "3 stars. Bridge fees, how it ought to go. I've driven the job and have only its id, so I put in for the money, saying how much. Once parked I add a snap of the ticket. Whoever's on the help chat gets just my claim's id, checks the sum against the snap, and pays me back."
      - "2 stars. Your help-desk person needs nothing but the claim's id to see the figure and my proof, and refund me, so why nine days? My half is simple: at the wheel, from the ride's id, I open a toll claim with the figure, then upload the proof as a second step when it's safe. Fuel's my problem, I know."
  - by: driver
    about: cashout
    steps:
      - create; sets amount; when retried
    says:
      - "1 star. Any driver will tell you. I make a cashout for an amount, signal drops, app tries again, and it must NOT count as two. Put me in the red."
    stories:
      - "1 star. I drive for you. Asked for eighty quid of my earnings to be sent to the bank, signal dropped, app had another go, and it counted as two. Put me in the red. I name the sum, and that is ONE withdrawal however many times the phone says it."
      - "5 stars. Took my wages out in the Mersey tunnel, where the app must have resent it half a dozen times, and exactly one payout was made. All a driver enters is how much. My last firm paid monthly by cheque!"
  - by: driver
    about: mileage report
    steps:
      - create; sets tax year; shows total miles
    says:
      - "4 stars. Handy for a self-employed driver: pick the tax year, it builds a new mileage report, you get total miles."
    sides:
      - step 1: when later
        then: read; shows total miles
        says:
          - "Takes a good twenty mins to chew through the GPS so set it going and look again after your tea."
          - "Not instant mind, it says it's working on it and you open it later for the answer."
        stories:
          - "4 stars. Handy when you drive for a living: say which year the taxman's asking about and it builds a new summary of your distance. Takes a good twenty mins to chew through the GPS, so set it going, have your tea, and look at it again for how far you drove altogether."
          - "3 stars. Don't sit staring at it like I did, it only says 'got it' and the sums run overnight. Next morning you open the mileage report and there's the overall distance. Anyone behind the wheel can order one, by choosing the financial year. Doesn't do fuel."
      - step 1: when at_once
        says:
          - "Number comes back with the very same tap, no going back for it."
          - "Must stay immediate, figure in the reply, as my accountant bills by the minute."
        stories:
          - "5 stars. Handy when you drive for a living: say which year the taxman's asking about and it builds a new summary of your distance. How far you drove altogether comes back with the very same tap, before the kettle's even on."
          - "4 stars. Used to run overnight and you had to go back for it. Now anyone behind the wheel orders a mileage report, choosing the financial year, and the overall distance is in the reply. Did mine on the phone to the accountant."
  - by: driver
    about: rating
    steps:
      - list; shows stars, remark; sort stars
    says:
      - "2 stars, same as I got apparently. Let a driver go through the thousands of ratings on their trips in order of stars, with stars and remark showing."
    sides:
      - step 1: shows trip.fare; when one_trip
        says:
          - "Put the trip's fare next to each as it loads, not fetched after. Bet it's the surge ones that hate me."
          - "Each should come down with its trip's fare already on, my data plan can't take extra requests."
        stories:
          - "2 stars, same as I got apparently. I drive for you and want to go through the thousands of reviews of my jobs, lowest score first, with the score and what they wrote. Put what the passenger was charged beside each in that same load, not fetched after. Bet it's the surge ones that hate me."
          - "3 stars. Each row makes its own extra request for what the customer paid for the ride, and my data's gone. Send it with the rest in one go. This is the long feedback list for us behind the wheel: marks out of five and the comment, ordered by marks."
      - facts: driver never reads trip.fare
        says:
          - "And yes I know a driver's never allowed to see a trip's fare. Wonder why!!"
          - "No fare on there of course, since Hoppa hides every trip's fare from the driver these days."
        stories:
          - "2 stars, same as I got apparently. I'd love to know if it's the surge ones that hate me, but those of us who drive are never allowed to see what a passenger was charged, anywhere. So just let me go through the thousands of reviews of my jobs, lowest score first, with the score and what they wrote."
          - "3 stars. The long feedback list for us behind the wheel does its job: marks out of five and the comment, ordered by marks. One off because Hoppa hides the customer's price for a ride from drivers on every screen. Wonder why!!"
  - by: driver
    about: surge zone
    steps:
      - list; shows name, multiplier; sort multiplier; when few
    says:
      - "5 stars. There's only about 15 surge zones, and the driver gets the lot with name and multiplier, sorted on multiplier. Kerching."
    stories:
      - "5 stars. There's only about fifteen busy-pricing areas in the whole city, and when you're driving you get the lot on one screen, what each is called and how many times the normal price it's running at, highest on top. Kerching. Don't miss the old heat map."
      - "4 stars. Docks 2.1x, Stadium 1.8x, and so on down, in order of that figure. It's how I choose where to take my cab. The surge areas are a fixed dozen or so, and that figure and the area's name are all I need."
  - by: fleet owner
    about: car
    steps:
      - list; shows plate, class; when few
      - update; sets class
    says:
      - "3 stars. Fleet owner with 30 cars, the most you allow. I list mine (plate, class) and need to change the class on a load of them."
    sides:
      - step 2: when all_or_nothing
        says:
          - "They're on one insurance schedule so it's every car or no car. Half done = uninsured."
          - "If even one gets knocked back, undo the whole lot, I can't have a mix."
        stories:
          - "3 stars. I rent out thirty motors, the most you allow. I list them by registration and service level, and need to move a load from economy to XL together. They're on one insurance schedule, and half done means uninsured, so if any is refused leave every one as it was."
          - "1 star. Upgraded twelve vehicles to luxury in one go, seven took and five didn't, and my operator's licence was wrong all weekend. Whole batch or no change, please. I own the fleet, capped at thirty, and pick them off a list of number plates and current categories. Paint colour's irrelevant."
      - step 2: when one_by_one
        says:
          - "Why does one dodgy motor fail the other 29?? Do the ones you can and flag the rest."
          - "Happy for some to be turned down, long as the others stick and I can see which is which."
        stories:
          - "3 stars. I rent out thirty motors, the most you allow. I list them by registration and service level, and need to move a load from economy to XL. Why does one dodgy motor sink the other 29?? Do the ones you can and tell me which you couldn't."
          - "5 stars. Upgraded twelve vehicles to luxury, eleven took, and it told me exactly which didn't and left the rest done. Perfect. I own the fleet, capped at thirty, and pick them off a list of number plates and current categories."
  - by: fleet owner
    about: car
    holds: plate
    says:
      - "4 stars. Mechanic texts me a plate, that's all I get, and as fleet owner I need to deal with that car."
    sides:
      - steps: action garage
        says:
          - "I garage it, the official way, which only works on one that's roadworthy."
          - "Hit Garage and it's formally off the road, no sneaking it back on."
        stories:
          - "4 stars. I rent vehicles out to your drivers. Mechanic texts me a registration, that's all I get, and I take that one off the road. It's a proper official step, which only works on one that's currently fit to drive. What's wrong with it stays between me and him."
          - "3 stars. Tried to lay up a vehicle that was already laid up and got refused, which I suppose is correct, as it's a one-way procedure with rules. Anyway, if you own the fleet you can do it from the number plate alone."
      - facts: car.status is a free label
        steps: update; sets status
        says:
          - "I change its status, which is just my own reminder and can go to anything any time."
          - "Like that the status is a simple dropdown I set how I please, no rules attached."
        stories:
          - "4 stars. I rent vehicles out to your drivers. Mechanic texts me a registration, that's all I get, and I flip that one's marker between on the road and in the workshop. The marker's only my own reminder: any value, any time, and nothing in Hoppa hangs on it."
          - "5 stars. No procedure, no rules: a vehicle's status is just a tag. I've had the Skoda at garaged, roadworthy and garaged again since breakfast. If you own the fleet you set it to whichever you like from the number plate alone."
  - by: fleet owner
    about: car
    holds: id
    steps:
      - list driver; shows first name, average stars; search
      - update; sets driver
    says:
      - "3 stars. Starting from just a car's id, a fleet owner should be able to search all your thousands of drivers, see first name and average stars, and set one as that car's driver."
    stories:
      - "3 stars. I hire out vehicles, and starting from just one's id I want to type a few letters, hunt through all your thousands of drivers, see what each is called and their overall score, and put the one I choose in that vehicle. We sort the rent out in person."
      - "4 stars. Handing the Prius to someone new is easy if you run a fleet. With its id up, I use the keyword box on the huge roll of people who drive for Hoppa, get given names and mean marks out of five, and assign my pick to it."
  - by: rider
    about: gift card
    holds: serial
    steps:
      - read; shows balance
    says:
      - "4 stars. Got a gift card for my birthday. A rider only needs the serial to see its balance."
    sides:
      - step 1: when bookmark
        says:
          - "Serial's printed on the outside and can't spend anything, so give me a link with it in that I can favourite."
          - "Wish it was a web page with the serial in the link so I could save it. It's hardly hush-hush."
        stories:
          - "4 stars. Got a Hoppa voucher for my birthday. The long number on the outside can't spend anything, so give passengers a link with it in that I can favourite. That number's all I have, and I only want to see how much is left."
          - "5 stars. Scan the square on the gift card and it opens a plain web address ending in its serial, no typing. Signed in as a customer, I see the credit remaining. Saved it to my home screen. No idea which shop Auntie got it from."
      - facts: gift card.serial is secret
        says:
          - "BUT anybody who sees the serial can spend it, so it's secret and should never be sat in a link."
          - "I work in IT: that serial is a secret, please stop it ending up in your server logs."
        stories:
          - "3 stars. Got a Hoppa voucher for my birthday. Anybody who sees the long number on it can spend it, so those numbers must be guarded like cash and never sit in a link. That number's all I have, and as a passenger I only want to see how much is left."
          - "1 star. Checked my gift card on the library computer, the serial stayed in the history, and someone drained it. Treat serials as passwords, everywhere, out of all web addresses. A customer should still be able to enter just that and see the credit remaining."
  - by: support rep
    about: driver
    holds: id
    steps:
      - read; shows first name, licence photo
      - action clear
    says:
      - "1 star, three weeks waiting to start. All a support rep has to do is take my driver id, look at first name and licence photo, and clear me. HOW HARD IS IT."
    stories:
      - "1 star, three weeks waiting to start driving. All your help-chat person has to do is take my id, look at what I'm called and the picture of my licence, and give me the go-ahead to work. The police check was done months ago. HOW HARD IS IT."
      - "5 stars for Priya on the help desk, who had only my driver id, pulled up my given name and the scan of my permit to drive, and approved me there and then. Went from unchecked to earning in an afternoon."
  - by: driver
    about: driver
    steps:
      - update; sets licence photo
    says:
      - "2 stars. Renewed last week and can't find where a driver uploads their own new licence photo."
      - "3 stars. Should be simple for a driver to send up a replacement licence photo on their profile. Mine has hair in it, I don't."
    stories:
      - "2 stars. Renewed at the DVLA last week and can't find where those of us who drive for you put a picture of the new card on our own profile. Emailing it to the office was the old way and nobody answers."
      - "3 stars. The snap of my licence that you hold is all thumb. I'm one of your cabbies, signed in, so let me upload a better one over it myself. Everything else on my record's right."
