version: 3
world: wholesale_ordering
revision: 1
split: train
brief:
  - "Harbottle & Daughters supplies corner shops, delis and farm stores by the case. What follows is lifted from the trip reports that our sales reps file on Fridays."
  - "We are a grocery wholesaler replacing the carbon-copy order pad. The field team's trip reports are the nearest thing we have to requirements."
model:
  territory:
    fields:
      name: required
      annual target: money
  rep:
    fields:
      territory: link, required
      name: required
      mobile: string
  stockist:
    fields:
      territory: link, required
      trading name: required
      ledger code: unique, server
      channel: convenience|deli|farm|forecourt
      opening hours: string
      credit limit: money, label credit
      overdue balance: money, server
  buyer:
    fields:
      stockist: link, required
      name: required
  product:
    fields:
      title: required
      barcode: required, unique
      aisle: ambient|chilled|drinks|household
      case size: integer
      list price: money, required
      landed cost: money, label margin
      cases available: integer
      spec sheet: binary, bulky
  price agreement:
    fields:
      stockist: link, required
      product: link, required
      agreed price: money, required
    transitions:
      authorise: proposed -> live
      withdraw: live -> withdrawn, hides it
  order:
    permanent: true
    fields:
      stockist: link, required
      docket number: unique, server
      delivery date: date, required
      goods value: money, server
    transitions:
      release: held -> released
      dispatch: released -> dispatched
      stop: held|released -> stopped
  order item:
    fields:
      order: link, required
      product: link, required
      cases: integer, required
  invoice:
    permanent: true
    fields:
      stockist: link, required
      invoice number: unique, server
      amount due: money, server
      due date: date, server
  remittance:
    permanent: true
    fields:
      invoice: link, required
      amount: money, required
  damage claim:
    fields:
      order: link, required
      description: required
      snapshot: binary, bulky
      credit value: money
    transitions:
      uphold: lodged -> upheld
  visit:
    fields:
      stockist: link, required
      visit date: date, required
      remarks: string
  prospect:
    fields:
      shop name: required
      town: string
      finder: link to rep
    transitions:
      qualify: cold -> qualified
  show offer:
    fields:
      offer code: required, unique
      discount percent: integer, required
      closing date: date
  range review:
    fields:
      stockist: link, required
      quarter start: date, required
      missed revenue: money, server
roles:
  rep:
    says: "On the road four days a week, covering one territory."
    rules:
      reads stockist if territory_id == me.territory_id; reads order, invoice, price agreement, visit, range review, buyer via stockist; reads order item, damage claim via order; reads remittance via invoice: "A rep's patch ends at the territory line: just the stockists inside it, with their orders, invoices, price agreements, visits, range reviews and buyers, and in turn the order items, damage claims and remittances under those."
      never reads margin: "Margin fields don't leave head office in a rep's car."
      never writes stockist.credit limit, order.release, price agreement.authorise: "No rep sets a stockist's credit limit, releases an order or authorises a price agreement."
  buyer:
    says: "Does the purchasing for one stockist."
    rules:
      reads stockist if id == me.stockist_id; reads order, invoice, price agreement via stockist; reads order item, damage claim via order; reads remittance via invoice: "The trade portal stops at the buyer's own stockist, its orders, invoices and price agreements, plus whichever order items, damage claims and remittances hang from them."
      never reads margin, credit: "Shops aren't told margin or credit fields."
      never reads visit, prospect, range review: "Visits, prospects and range reviews are sales-team paperwork that no buyer sees."
      never writes order.release, damage claim.credit value: "Releasing an order and deciding a damage claim's credit value happen on our side of the counter."
  controller:
    says: "Credit control at head office, for all territories."
  merchandiser:
    says: "Looks after the range at the depot."
    rules:
      never reads credit: "Credit fields aren't shared with the depot."
journeys:
  - by: rep
    about: stockist
    steps:
      - list; shows trading name, overdue balance; filters channel; sort overdue balance
    says:
      - "Planned Monday's route in a lay-by. As a rep I want my couple of thousand stockists narrowed by channel and in order of overdue balance, showing trading name and that balance."
      - "Too many doors to remember. Give the rep their stockists, trading name and overdue balance on each, narrowed to a channel and ranked by the balance owed."
    stories:
      - "Planned Monday's route in a lay-by. I've a couple of thousand shops on my patch, and I want to keep to one kind of outlet, delis say, ranked by how much they're behind on paying, with that sum and the name over the door."
      - "Those of us on the road get sent to chase money, so give us our accounts in order of arrears. There are far too many for one screen. Business name and arrears on each line, and a way to pick the type of store (forecourt, farm and so on). Opening hours don't matter for this."
  - by: rep
    about: stockist
    holds: ledger code
    steps:
      - read; shows trading name, opening hours
    says:
      - "Covered Ludlow off an old route card, where a rep gets nothing but the ledger code. Needed that stockist's trading name and opening hours."
    sides:
      - step 1: when tells_forbidden
        says: ["Since the boundaries moved, I must be told whether it's a colleague's door now or a dead code.", "Wasted an hour not knowing if I'd misread it or it was outside my territory. Say which."]
        stories:
          - "Covered Ludlow off an old route card that gives a salesman nothing but the shop's account code in our books. Needed the name over the door and when they're open. Since the boundaries moved, a failure has to tell me whether it's a colleague's shop now or a dead code, as I ring one and bin the other."
          - "\"Not on your patch\" and \"no such account\" are different things to those of us on the road, and should come back differently. Wasted an hour over that on Tuesday. I'd keyed a ledger code, all I had, to get a customer's business name and what times they trade."
      - step 1: when conceals
        says: ["A leaver mapped our accounts by working through codes, so off-patch ones have to look unissued.", "The directors don't want us able to tell another territory's code from a made-up one."]
        stories:
          - "Covered Ludlow off an old route card that gives a salesman nothing but the shop's account code in our books. Needed the name over the door and when they're open. A leaver mapped our whole customer base by working through codes, so one off my patch has to look just like one never issued."
          - "I asked for a \"not on your patch\" message and the sales director said no: nobody on the road should learn from a refusal whether an account exists. So be it. I key a ledger code, all I have, to get a customer's business name and what times they trade."
  - by: rep
    about: stockist
    holds: id, orders.order items.product.id
    steps:
      - create orders; sets delivery date; with order items (product, cases); shows docket number; when at_once
    says:
      - "Took Mrs Anand's order in her stockroom. Rep has the stockist's id and the id of each product wanted, and sends delivery date and all order items, product and cases, as one piece. Docket number is read out from the reply."
    sides:
      - step 1: when retried
        says: ["Tablet transmitted again when I came up from the cellar and she got two pallets. Never again.", "Out in the hills the tablet keeps resending until acknowledged; only one lorry-load may result."]
        stories:
          - "Took Mrs Anand's order in her cellar. I had her shop's id and the id of each line she wanted, and sent the day it's to come with all the goods (which, how many boxes) as one piece, reading her the ticket number off the reply. Tablet sent it again as I came upstairs and she got two pallets. Never again."
          - "Signal's so poor on my round that the pad often has a second go, and that must still make one order. Selling at the counter, I've ids for the customer and the goods; I put in the drop day and every item with its case count in one send, and need the docket number straight back to write on their calendar."
      - step 1: when no_retry_key
        says: ["Credit control bins twins before picking, and our pad software has no slot for a one-off marker, so don't insist on one.", "Doubles get spotted while on hold and cost nothing. The tablets can't stamp each attempt and mustn't be made to."]
        stories:
          - "Took Mrs Anand's order in her cellar. I had her shop's id and the id of each line she wanted, and sent the day it's to come with all the goods (which, how many boxes) as one piece, reading her the ticket number off the reply. Our pad software can't put a one-off marker on a send, so don't insist; the office bins any twins."
          - "IT wanted each attempt to carry its own serial. The pads we take on the road can't, and repeats get weeded out before picking, so that's off. I've ids for the customer and the goods; I put in the drop day and every item with its case count in one new order, and need the docket number straight back."
  - by: rep
    about: stockist
    holds: id
    steps:
      - create visits; sets visit date, remarks
    says:
      - "Before pulling away, the rep logs a visit against the stockist's id: visit date and remarks."
      - "Eleven calls Tuesday. At each the rep, with the stockist's id up, should record a fresh visit with its visit date and any remarks."
    stories:
      - "Before pulling away from a shop I write up the call against its id: the day I was there and what I have to say about it. Today's was \"new owner, wants more crisps, dog bites\"."
      - "The carbon pad had a back page for this and I never filled it in. Whoever's on the road should record each time they drop in on a customer, starting from the customer's id, with a few notes and which day it was. No order need come of it."
  - by: rep
    about: stockist
    holds: id
    steps:
      - list visits; shows visit date, remarks; filters visit date range
    says:
      - "Inherited a farm shop with twenty years of history. From the stockist's id, a rep needs its visits between two visit dates, each giving visit date and remarks."
    stories:
      - "Inherited a farm shop with twenty years of salesmen's calls behind it. From the shop's id I want just the calls made between two days I choose, which could still be hundreds, each with the day and what was written about it."
      - "Owner swore nobody had been near him from March to September. Out on the road, with the customer's id, I should be able to give a first and a last date and leaf through every time we dropped in between them, however many: the notes made, and when. His overdue balance is another conversation."
  - by: rep
    about: visit
    holds: id
    says:
      - "Logged a call at the wrong Spar. Rep has that visit's id and wants rid of it."
    sides:
      - steps: delete
        says: ["It never happened, so delete it outright.", "Nobody audits these; erase the thing, no trace wanted."]
        stories:
          - "Wrote up a call at the wrong Spar. I've the id of that entry. I was never there, so it shouldn't be corrected or crossed through; I want it gone from the system as if I'd never typed it."
          - "Fat fingers in the car park gave me a record of dropping in on a customer I haven't seen since May. Head office confirms nothing hangs on these, so those of us on the road can simply erase one, by its id."
      - facts: visit is permanent
        steps: update; sets remarks
        says: ["Mileage is claimed off visits, so none is ever deleted. Overwriting the remarks is as far as we go.", "Tax office expects every visit kept for good, so I just change its remarks to own up."]
        stories:
          - "Wrote up a call at the wrong Spar and wanted it gone. Told no: mileage is claimed off these, so not one is ever removed, by anybody. So with that entry's id I just replace what I wrote about it with \"entered in error\"."
          - "The taxman wants every record of our dropping in on a customer kept for good, mistakes included. What those of us on the road do with a wrong one is rewrite its notes, going by its id. The visit date stays as it was."
  - by: rep
    about: stockist
    holds: id, price agreements.product.id
    steps:
      - create price agreements; sets product, agreed price
      - by controller; holds price agreements.id; read price agreements; shows agreed price, product.landed cost
      - action authorise; of price agreements
    says:
      - "Cash-and-carry is undercutting us on crisps. With ids for the stockist and the product, the rep proposes a new price agreement at an agreed price. The controller, sent only the agreement's id, weighs that price against the product's landed cost and authorises it."
    stories:
      - "Cash-and-carry is undercutting us on crisps. With the shop's id and the id of the crisps, I put forward a special deal on that line at the figure we shook hands on. Credit control are sent only the deal's id, weigh that figure against what the goods cost us to get in, and give it the go-ahead."
      - "Head office's credit lady makes a negotiated rate live once she's compared it with our own all-in cost for the item; she's given just the arrangement's id. It starts with one of us on the road proposing it, item and rate, holding ids for the customer and the item. List price doesn't come into her check."
  - by: buyer
    about: price agreement
    steps:
      - list; shows agreed price, product.title; where status == 'live'
    says:
      - "The buyer at Cotter's has hundreds of price agreements and asked to see just the live ones, agreed price next to product title."
    stories:
      - "The woman who does the purchasing at Cotter's has hundreds of special deals with us, going back years. She asked to see only those in force now, not the pending or pulled ones, with the figure we settled on next to what the goods are called."
      - "Ten minutes of my call went on reading a shopkeeper his own negotiated rates. He should get them from the portal himself, the live ones only, and it's still a long list: item name and the rate he pays. Case size isn't wanted there."
  - by: buyer
    about: product
    holds: barcode
    steps:
      - read; shows title, list price, cases available; when bookmark
    says:
      - "Watched a buyer zap an empty shelf. The barcode alone should form a saveable link to the product's title, list price and cases available."
    stories:
      - "Watched a shopkeeper zap the stripes on an empty shelf's label. That scanned number, all he has, should make an ordinary link he can save and reopen, showing what the item's called, our standard price, and how many boxes we have to sell."
      - "The deli's purchasing man keeps a spreadsheet of barcodes and wants to turn each into a clickable web address just by sticking it on the end. Clicking gives him our depot stock in cases, the undiscounted price and the item's name. He's no use for the spec sheet."
  - by: buyer
    about: product
    steps:
      - list; shows title, list price; search; filters aisle
    says:
      - "Complaint in Hereford: a buyer can't search our products by typing a word, narrowed by aisle, and get title and list price."
    sides:
      - step 1: when pages
        says: ["He treats it like the printed book: straight to page 60, total at the top.", "She wants to know how many hits there are and flick to any sheet by its number."]
        stories:
          - "Complaint in Hereford: the man who orders for the shop can't type a word and get our matching goods, kept to one section such as chilled, with what they're called and our standard price. He treats it like the printed book, so he wants to go straight to sheet 60 and see at the top how many matched."
          - "\"Showing 41 to 60 of 812\", with numbers along the bottom to hop between, is what the farm store's purchasing lady expects. That's for a keyword hunt through our catalogue, narrowed to drinks or household or whichever, giving each item's undiscounted price and name."
      - step 1: when feed
        says: ["Christmas lines are loaded all day while he thumbs downward, and he's sick of meeting the same tin twice.", "The depot inserts lines as she's browsing on and on; that can't be allowed to skip or double any."]
        stories:
          - "Complaint in Hereford: the man who orders for the shop types a word to get our matching goods, kept to one section such as chilled, with what they're called and our standard price. But Christmas lines are being loaded all day as he thumbs downward, and he's sick of the same tin coming round again while others slip by."
          - "The farm store's purchasing lady just keeps scrolling, and the depot adding lines meanwhile mustn't lose her place or repeat anything. She doesn't care how many there are. That's for a keyword hunt through our catalogue, narrowed to drinks or household or whichever, giving each item's undiscounted price and name."
  - by: buyer
    about: order
    holds: id
    steps:
      - action stop
    says:
      - "Freezer died at the Tenbury shop. Their buyer, holding the order's id, needs to stop it."
    sides:
      - facts: order.stop needs a reason
        says: ["It comes off my commission, so a reason is compulsory whenever one is stopped.", "Sales director won't have a stop accepted unless a reason comes with it."]
        stories:
          - "Freezer died at the Tenbury shop. Whoever does their purchasing has the id of the order and needs to call it off before it leaves. These come off my commission, so I'm glad of the rule that none is ever called off without saying why."
          - "Management wants to know what we're losing business to, so an explanation is compulsory every time an order is halted. Showed a shopkeeper how to halt his own, from its id; he typed \"road closed\". His invoices aren't affected by this screen."
      - says: ["Shopkeepers hate explaining themselves, and we don't collect an explanation.", "No inquest, please. Stopping is the whole of it."]
        stories:
          - "Freezer died at the Tenbury shop. Whoever does their purchasing has the id of the order and needs to call it off before it leaves. Shopkeepers hate explaining themselves, so it's one press and we ask nothing."
          - "I suggested a box for why, to see what we're losing business to, and was told we don't collect that and won't. Showed a shopkeeper how to halt an order of his own, from its id, and that's all there is to it."
  - by: buyer
    about: order
    holds: docket number
    steps:
      - create damage claims; sets description
      - by controller; holds damage claims.id; update damage claims; sets credit value
      - action uphold; of damage claims
    says:
      - "Forklift through the olive oil. Going only on the order's docket number, the buyer lodges a damage claim with a description. Its id reaches the controller, who fills in a credit value and then upholds it."
    stories:
      - "Forklift through the olive oil. Going only on the number on the delivery ticket, the shop's purchasing man puts in a complaint of breakage on that order, saying what happened. Its id, nothing more, reaches credit control, who fill in how much we'll knock off and then find in his favour."
      - "Head office's credit lady gets just a claim's id, enters the sum to be refunded, and as a second step accepts the claim. The shopkeeper starts it, from the order's docket number alone, with an account of the spoiled goods. It used to go through me, and a snapshot isn't part of this."
  - by: rep
    about: damage claim
    holds: id
    steps:
      - update; sets snapshot
    says:
      - "Saw the crushed cases myself. A rep with the damage claim's id ought to be able to upload a snapshot to it."
    stories:
      - "Saw the crushed boxes myself on Wednesday's call and took a picture. Given the id of the shop's breakage complaint, I ought to be able to attach that picture to it from the car."
      - "Credit control believe a photograph more than they believe us salesmen. So let whoever covers the patch upload one onto an existing claim for spoiled goods, by the claim's id. The description stays as the shop wrote it."
  - by: buyer
    about: invoice
    steps:
      - list; shows invoice number, amount due, due date; sort due date
    says:
      - "Every buyer I met does the books on Sunday, and wants years of their invoices in order of due date, with invoice number, amount due and due date."
    stories:
      - "Every shopkeeper I met does the books on Sunday. They want their bills from us, years of them, lined up by when they have to be paid, each showing that day, the bill's printed number and what's owing on it."
      - "The purchasing lady at Bufton's keeps our paperwork on a spike. She'd use the portal if it listed all her invoices, and there are hundreds, in order of payment deadline: reference printed on it, sum outstanding, deadline. Remittances needn't show here."
  - by: rep
    about: invoice
    holds: invoice number
    steps:
      - create remittances; sets amount; when retried
    says:
      - "Collected cash in Clun. Rep keys the invoice number, having nothing else, and enters a remittance for the amount. If the tablet sends it over again, the shop must be credited once."
    stories:
      - "Collected cash in Clun. I key the number printed on the bill, having nothing else, and record a payment against it for however much I was handed. The tablet sends again whenever it loses the mast, and the shop must still be credited just the once."
      - "Old Mr Lloyd gave me £200 and the ledger showed £400, because I'd pressed again on a hung screen. That needs to be impossible. Those of us on the road enter money received, just the sum, against an invoice we know only by its number."
  - by: controller
    about: order
    steps:
      - list; shows docket number, goods value, stockist.credit limit; where status == 'held'
      - update; sets delivery date
    says:
      - "Sat in with the controller. She goes down the long run of held orders only (docket number, goods value, the stockist's credit limit) and puts back the delivery date on a ticked bunch."
    sides:
      - step 2: when all_or_nothing
        says: ["A bunch is one lorry, which won't leave part-full: one refusal and no date moves.", "The ticks stand or fall together, as a chain's branches share a single guarantee."]
        stories:
          - "Sat in with credit control. She goes down the long run of orders still on hold, no others (ticket number, what the goods come to, the most that shop may owe us), ticks a bunch and puts back the day they're to arrive. A bunch is one lorry, which won't leave part-full, so if one can't move, none does."
          - "When head office's credit lady shifts the drop day on several orders, it has to take for the entire selection or leave them all be, else a chain's branches get split up. She selects from hundreds, only those in the held state, seeing each one's worth, docket number and the customer's credit ceiling."
      - step 2: when one_by_one
        says: ["A dud among them shouldn't strand my other shops; she just needs each one's result.", "Each is its own decision, with its own yes or no back to her."]
        stories:
          - "Sat in with credit control. She goes down the long run of orders still on hold, no others (ticket number, what the goods come to, the most that shop may owe us), ticks a bunch and puts back the day they're to arrive. One dud shouldn't strand my other shops; she just needs to see which moved and which didn't."
          - "When head office's credit lady shifts the drop day on several orders, each should go through or fail by itself and say so; the old system threw back all forty for one. She selects from hundreds, only those in the held state, seeing each one's worth, docket number and the customer's credit ceiling."
  - by: controller
    about: stockist
    holds: id
    steps:
      - update; sets credit limit
    says:
      - "Asked for more headroom for Pugh's. The controller takes the stockist's id and changes its credit limit."
    sides:
      - step 1: when contended
        says: ["Last time a second controller, working from an older figure, flattened it unawares. That save should have been turned back.", "Two of them review the same shops, so a change based on an outdated view has to be rejected."]
        stories:
          - "Asked for more headroom for Pugh's. Credit control take the shop's id and change the most it may owe us. Last time Janet raised it and Phil at the next desk, still looking at the morning's figure, put it back down unawares. His save should have been turned away."
          - "Two people in head office's credit section often have the same customer open. Either can set that customer's borrowing ceiling, by its id, but not if the record has changed since they brought it up. The overdue balance is just background here."
      - step 1: when never_reads
        says: ["It's really done by the insurer's overnight job under her login, which pushes figures blind and looks nothing up.", "Her spreadsheet macro holds the id and the figure, and is incapable of downloading anything beforehand."]
        stories:
          - "Asked for more headroom for Pugh's, and learned that the most a shop may owe us is really set by the insurer's overnight job, under credit control's login. It fires a figure at the shop's id and can look nothing up, so it can't be asked what was there before."
          - "Head office's credit section sets a customer's borrowing ceiling from a send-only spreadsheet, by the customer's id. I asked what happens if two of them clash. Last one wins, they said, since the sheet has no way of fetching the record first, and they're content."
  - by: rep
    about: order
    holds: id
    steps:
      - read; shows status, stockist.trading name
    says:
      - "Got collared about a late drop. From the order's id a rep needs its status and the stockist's trading name."
    sides:
      - step 1: shows stockist.credit limit; when one_trip
        says: ["Their credit limit as well, the lot in one download, because Radnorshire gives you one bar for ten seconds.", "Throw in the stockist's credit limit. I can't stand there through a second round trip."]
        stories:
          - "Got collared about a late drop. Radnorshire gives you one bar for ten seconds, so from the order's id I need it all in one download: how far along the order is, the name over the shop's door, and the most they're allowed to owe us."
          - "Those of us on the road get a single shot at the network in some valleys, and a second request never lands. With an order's id, that shot should bring the customer's credit ceiling and business name as well as the stage the order's reached. Goods value I can live without."
      - facts: rep never reads stockist.credit limit
        says: ["Someone blurted a credit limit in front of customers, so reps are now barred from seeing any stockist's.", "A stockist's credit limit is withheld from every rep, on the insurer's orders."]
        stories:
          - "Got collared about a late drop. From the order's id I need how far along it is and the name over the shop's door. I used to see the most they're allowed to owe us too, until one of the field team blurted it out before customers; now none of us may see that for any shop, anywhere."
          - "New standing rule from head office: a customer's credit ceiling is never shown to those of us on the road. So the check I do in the car, by an order's id, gives the customer's business name and the stage the order's reached."
  - by: buyer
    about: invoice
    steps:
      - watch; for new
      - read; shows invoice number, amount due
    says:
      - "The buyer for Marches Co-op wants their accounts package to learn of each new invoice and pull its invoice number and amount due."
    sides:
      - step 1: when push
        says: ["It's hosted, will take a call from us, and they expect that call as we raise it.", "Their IT lad has a listener ready and won't accept any lag."]
        stories:
          - "The purchasing manager at Marches Co-op wants their accounts package to hear of each new bill from us and pull its printed number and what's owing. It's hosted and will take a call at an address they give us, and they expect that call as we raise the bill."
          - "Big forecourt customer doesn't want his software asking us all day whether there's a fresh invoice. We're to tell it, there and then; he'll register where. Signed in as him, it then fetches the sum outstanding and the invoice's reference. Due date he works out himself."
      - step 1: when poll
        says: ["It lives on a back-office PC that accepts nothing inbound, and would ask hourly for whatever's newer.", "No way to contact that machine; it dials out at closing time to catch up on changes."]
        stories:
          - "The purchasing manager at Marches Co-op wants their accounts package to hear of each new bill from us and pull its printed number and what's owing. It lives on a back-office PC that accepts nothing from outside, so it would ask us hourly for whatever's appeared since the last time."
          - "I offered a forecourt customer instant alerts and he laughed, as he's nothing to receive them on. His software, signed in as him, dials in at closing time to catch up on invoices since the night before, then fetches each one's sum outstanding and reference."
  - by: rep
    about: stockist
    holds: id
    steps:
      - create range reviews; sets quarter start; shows missed revenue
    says:
      - "Best closer I've got: the rep, from a stockist's id, runs a new range review for a quarter start and quotes the missed revenue."
    sides:
      - step 1: when at_once
        says: ["I have the owner's attention for a minute, so the number must come back as I press the button.", "It's a quick subtraction, and no use unless the same reply carries it."]
        stories:
          - "Best closer I've got: from a shop's id I run a fresh analysis of what they don't stock, giving the first day of the three months to look at, and quote the takings they've lost. I have the owner's ear for one minute, so the figure must come back as I press the button."
          - "The old gap report had to be ordered the night before; the sums are kept ready now. On a sales call I start a new review of the customer's range, by their id, say when the quarter begins, and the answer itself tells me the sales they've missed out on."
      - step 1: when later
        then: read range reviews; shows missed revenue
        says: ["It grinds through every comparable shop for half an hour; I'd start it at breakfast and look on arrival.", "Takes the depot computer ages, so I kick it off and collect the number afterwards."]
        stories:
          - "Best closer I've got: from a shop's id I run a fresh analysis of what they don't stock, giving the first day of the three months to look at, and quote the takings they've lost. It grinds through every comparable shop for half an hour, so I set it going at breakfast and look it up on arrival."
          - "No use standing at a counter while head office's computer thinks for thirty minutes. Before a sales call I start a new review of the customer's range, by their id, say when the quarter begins, and drive off. When it's finished I open it for the sales they've missed out on."
  - by: rep
    about: prospect
    steps:
      - list; shows shop name, town; filters town
    says:
      - "Spare afternoon in Leominster. Rep browses the big file of prospects, narrowed by town, for shop name and town."
    sides:
      - facts: rep reads prospect if finder_id == me
        says: ["After the poaching row, a prospect is visible to the rep who is its finder and no other rep.", "Bounty goes to the finder, so each rep is confined to prospects they found."]
        stories:
          - "Spare afternoon in Leominster, so I went through the big file of stores we don't supply yet, kept to that one place, for what each is called and where it is. Since the poaching row, none of us on the road can see a lead, anywhere, unless we're the one who turned it up."
          - "Leads belong to the salesman who found them and are invisible to the rest of us; that's now the rule throughout. Mine alone run to several hundred. I want to choose a town and get the would-be customers there, with store name and town."
      - says: ["Leads are pooled: whoever found them, we all get the lot.", "Include what the other reps turned up, or we'll knock on the same door."]
        stories:
          - "Spare afternoon in Leominster, so I went through the big file of stores we don't supply yet, kept to that one place, for what each is called and where it is. Best one had been turned up by Gareth, which is fine, as all of us on the road share the lot."
          - "There was talk of each salesman seeing only the leads he found, and it was voted down. So it's everybody's, thousands of them. I want to choose a town and get the would-be customers there, with store name and town."
  - by: rep
    about: show offer
    holds: offer code
    steps:
      - read; shows discount percent, closing date
    says:
      - "Owner waved a trade-fair flyer at me. With just the offer code, a rep checks the show offer's discount percent and closing date."
    sides:
      - step 1: when bookmark
        says: ["We printed it on a banner, so build it into a link I can text round.", "Hardly confidential. I'd keep that very page among my favourites."]
        stories:
          - "Owner waved a trade-fair flyer at me. With just the code on it, I check how much the promotion takes off and the last day it runs. We printed that code on a ten-foot banner, so build it into a link I can text round the other salesmen."
          - "Asked about the exhibition special at six calls running. Nothing hush-hush about its code, which is all I'm ever quoted, so I'd like a web address containing it in my favourites on the road, showing when the deal ends and the percentage off."
      - facts: show offer.offer code is secret
        says: ["Whoever knows an offer code gets the deal, so it can't be left lying in browser history.", "These offer codes are confidential to one chain and must stay out of any logged address."]
        stories:
          - "Owner waved a trade-fair flyer at me on my round. With just the code on it, I check how much the promotion takes off and the last day it runs. Whoever knows one of those codes gets the deal, so they're always to be guarded like passwords, never left lying in a browser's history."
          - "I wanted a link for each exhibition special and was refused: the codes leaked that way last spring, and now none may appear in a web address or be shown back. So on the road I type in the code, which is all I'm quoted, and see when the deal ends and the percentage off."
  - by: merchandiser
    about: product
    steps:
      - create; sets title, barcode, list price, landed cost
    says:
      - "Three shops asked for Welsh kombucha. Would the merchandiser please add the product, with title, barcode, list price and landed cost."
    stories:
      - "Three shops asked for Welsh kombucha. Would whoever looks after the range at the depot please add it to the catalogue, with what it's called, the number under the stripes, our standard selling price and what it costs us to get in."
      - "Spent an hour with the depot's range man. To list a new line he enters four things: our all-in cost, the undiscounted price to the trade, the code the tills scan, and its name. Aisle and case size aren't on that form."
  - by: merchandiser
    about: order
    holds: docket number
    steps:
      - list order items; shows cases, product.title; when few
      - action dispatch; when tells_conflict
      - by buyer; holds docket number; read; shows status, delivery date
    says:
      - "Depot morning. The merchandiser has only a docket number, checks that order's order items (thirty at most; cases, product title) and dispatches it, needing 'unknown docket' kept distinct from 'not released yet'. The buyer uses the same number to see status and delivery date."
    stories:
      - "Depot morning. The man who looks after the range has only an order's ticket number. He checks its lines (thirty at most; how many boxes, what the goods are called) and marks it as gone out, needing \"no such ticket\" kept apart from \"not cleared to go\". The shopkeeper, with the same number, sees how far along it is and the day it's coming."
      - "A customer's purchasing lady, holding just the docket number, looks up the drop day and the order's stage. Earlier our depot's range man, from that number alone, read down its contents, one short screen of item names and case counts, and sent it on its way. When that's refused he must know whether the number's unknown or the order's in the wrong state."
