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
      archive: pinned -> archived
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
      - step 1: when no_retry_key
        says:
          - "I book from my watch, which can't do that 'unique request stamp' your beta demanded. Drop it, spare bookings lapse for free anyhow."
          - "Doubles never cost me a penny so I don't care about them, just don't insist on a special one-time value my ancient phone can't make."
  - by: driver
    about: trip
    steps:
      - watch
      - read; shows pickup, driver pay
      - action accept
    says:
      - "1 star, keep missing work. A driver's kit needs to find out when a trip of mine comes in or changes, show pickup and driver pay, and let me accept."
    sides:
      - step 1: when push
        says:
          - "My dash unit's maker has a server sat waiting for you to contact it. So contact it, straight away!"
          - "Offers die in 15 secs. YOU should be telling my dispatch box, it has a web address for exactly that."
      - step 1: when poll
        says:
          - "My mobile network lets nothing in from outside so just let the app keep asking for what's new since its last ask."
          - "Nothing can be sent TO this cheap tablet. It has to go and fetch the recent changes itself every few secs."
  - by: driver
    about: trip
    holds: boarding pin
    steps:
      - action start; when tells_conflict
    says:
      - "3 stars. Passenger tells me their secret boarding pin, I type only that, trip should start. But a driver needs to know if it's a bad pin or if the trip's just not in a state to start. 'Oops' helps nobody."
  - by: driver
    about: trip
    holds: id
    steps:
      - action complete
      - by rider; holds id; read; shows fare
      - create ratings; sets stars, remark
    says:
      - "5 stars, smooth ending. Driver's phone has just the trip id and he completes it. Mine (I'm the rider) gets only that id, shows the fare, and I leave a rating with stars and a remark."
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
      - facts: driver never reads rider.mobile
        says:
          - "Fair enough that no driver is ever allowed a rider's mobile now, my daughter uses this app."
          - "Keep the rule where a driver can't ever see a rider's mobile, stops false accusations."
  - by: rider
    about: trip
    holds: id
    steps:
      - read; shows status, driver.first name, driver.latitude, driver.longitude; when one_trip
    says:
      - "2 stars, data hog. The lock screen widget has only the trip id. Give a rider the status plus the driver's first name, latitude and longitude in one request instead of three."
  - by: driver
    about: driver
    holds: id
    steps:
      - update; sets latitude, longitude; when never_reads
    says:
      - "4 stars. I use the plug-in GPS puck. It knows my driver id and just blasts out my latitude and longitude, can't receive a thing. Please keep supporting it."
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
      - step 1: when never_reads
        says:
          - "I'm blind and use a voice shortcut that can only send, it can't pull the trip up first."
          - "I do it from a calendar automation that fires off the new address with no way of checking the trip beforehand."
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
      - says:
          - "Without the interrogation please. No box, no quiz."
          - "Stop asking me to explain myself, it's none of your beeswax."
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
      - step 1: when feed
        says:
          - "My whole sales team books on this login, so new ones pop in as I swipe and I keep getting repeats. Fix it."
          - "Swiping on and on is fine, but when a booking gets added midway the list jumps and skips some. It mustn't."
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
      - step 1: when conceals
        says:
          - "But my ex could try numbers to see if I'd travelled. Other people's should look just like made-up ones."
          - "Creepy that it used to admit when a stranger's number was real. Give nothing away, same shrug for both."
  - by: rider
    about: saved place
    steps:
      - create; sets nickname, address
    says:
      - "5 stars. Love that a rider can add a saved place, just a nickname and the address. Mine's 'Nan'."
      - "4 stars, would be 5 if it was quicker for a rider to make a new saved place. Address, nickname, done."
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
      - facts: saved place is permanent
        then: action archive
        says:
          - "I gather the taxi regulator won't let any saved place be deleted, so at least let me archive it."
          - "Help chat says they're all kept for ever by law. OK then, archive it."
  - by: rider
    about: trip
    holds: id
    steps:
      - create lost items; sets description
      - by driver; holds lost items.id; read lost items; shows description, trip.dropoff
      - action return; of lost items
    says:
      - "5 stars GOT MY VIOLIN BACK. With just the trip id, the rider reports a lost item with a description. The driver is sent only the item's id, sees the description and the trip's dropoff, and marks it returned."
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
  - by: driver
    about: cashout
    steps:
      - create; sets amount; when retried
    says:
      - "1 star. Any driver will tell you. I make a cashout for an amount, signal drops, app tries again, and it must NOT count as two. Put me in the red."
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
      - step 1: when at_once
        says:
          - "Number comes back with the very same tap, no going back for it."
          - "Must stay immediate, figure in the reply, as my accountant bills by the minute."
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
      - facts: driver never reads trip.fare
        says:
          - "And yes I know a driver's never allowed to see a trip's fare. Wonder why!!"
          - "No fare on there of course, since Hoppa hides every trip's fare from the driver these days."
  - by: driver
    about: surge zone
    steps:
      - list; shows name, multiplier; sort multiplier; when few
    says:
      - "5 stars. There's only about 15 surge zones, and the driver gets the lot with name and multiplier, sorted on multiplier. Kerching."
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
      - step 2: when one_by_one
        says:
          - "Why does one dodgy motor fail the other 29?? Do the ones you can and flag the rest."
          - "Happy for some to be turned down, long as the others stick and I can see which is which."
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
      - facts: car.status is a free label
        steps: update; sets status
        says:
          - "I change its status, which is just my own reminder and can go to anything any time."
          - "Like that the status is a simple dropdown I set how I please, no rules attached."
  - by: fleet owner
    about: car
    holds: id
    steps:
      - list driver; shows first name, average stars; search
      - update; sets driver
    says:
      - "3 stars. Starting from just a car's id, a fleet owner should be able to search all your thousands of drivers, see first name and average stars, and set one as that car's driver."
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
      - facts: gift card.serial is secret
        says:
          - "BUT anybody who sees the serial can spend it, so it's secret and should never be sat in a link."
          - "I work in IT: that serial is a secret, please stop it ending up in your server logs."
  - by: support rep
    about: driver
    holds: id
    steps:
      - read; shows first name, licence photo
      - action clear
    says:
      - "1 star, three weeks waiting to start. All a support rep has to do is take my driver id, look at first name and licence photo, and clear me. HOW HARD IS IT."
  - by: driver
    about: driver
    steps:
      - update; sets licence photo
    says:
      - "2 stars. Renewed last week and can't find where a driver uploads their own new licence photo."
      - "3 stars. Should be simple for a driver to send up a replacement licence photo on their profile. Mine has hair in it, I don't."
