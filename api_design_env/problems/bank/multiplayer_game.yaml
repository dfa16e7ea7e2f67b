version: 3
world: multiplayer_game
revision: 1
split: train
brief:
  - "EMBERFALL: Game Design Document, online features. Emberfall is a five-a-side arena brawler with guilds, loot and a player-run market. Our pillar: never keep anyone from the next fight."
  - "From the design bible of Emberfall, our arena brawler. This chapter covers the metagame, meaning everything that the backend must do between one match and the next."
model:
  player:
    fields:
      gamertag: required, unique
      title: string
      skill rating: integer, server
      region: americas|europe|asia
      gold: integer, server, label purse
      cheat suspicion: number, server, label anticheat
    transitions:
      ban: active -> banned
  guild:
    fields:
      leader: link to player, required
      name: required
      motto: string
      crest: binary, bulky
      renown: integer, server
      invite code: unique, server
  enlistment:
    fields:
      guild: link, required
      player: link, required
      pitch: string
    transitions:
      accept: applied -> sworn
  shout:
    fields:
      guild: link, required
      author: link to player, required
      text: required
    transitions:
      retract: posted -> retracted, hides it
  relic:
    fields:
      owner: link to player, required
      name: server
      rarity: common|rare|mythic, server
      power: integer, server
      favourite: boolean
  loadout:
    fields:
      player: link, required
      name: required
      stance: assault|guard|support
  loadout slot:
    fields:
      loadout: link, required
      relic: link, required
      position: integer, required
  auction:
    fields:
      seller: link to player, required
      relic: link, required
      opening price: integer, required
      closing time: datetime, server
    transitions:
      withdraw: running -> withdrawn, hides it
  bid:
    permanent: true
    fields:
      auction: link, required
      bidder: link to player, required
      amount: integer, required
  queue ticket:
    fields:
      player: link, required
      mode: casual|ranked|draft, required
      lobby address: server
  arena server:
    fields:
      datacentre: required
      free slots: integer
  match:
    permanent: true
    fields:
      arena server: link, required
      map: caldera|glacier|ruins, required
      share code: unique, server
      winning side: ember|ash
      start time: datetime, server
      replay: binary, bulky
    transitions:
      begin: lobby -> live
      finish: live -> finished
  scoreline:
    fields:
      match: link, required
      player: link, required
      takedowns: integer, required
  conduct report:
    fields:
      reporter: link to player, required
      accused: link to player, required
      warden: link
      offence: cheating|griefing|slurs, required
      account of events: string
    transitions:
      uphold: filed -> upheld
  warden:
    fields:
      callsign: required
  festival:
    fields:
      name: required
      drop multiplier: number, required
      opening date: date
    transitions:
      launch: teased -> launched
roles:
  spectator:
    anonymous: true
    rules:
      never reads purse, anticheat, guild.invite code: "The fan site shows no purse or anticheat fields, nor a guild's invite code."
      never reads shout, loadout, conduct report, queue ticket: "Shouts, loadouts, conduct reports and queue tickets are in-game only."
  player:
    rules:
      writes player if id == me; reads player.gold if id == me: "Profiles are public, but you edit only your own player, and only you see your gold."
      reads loadout, queue ticket if player_id == me; reads loadout slot via loadout: "Counter-picking is no fun: your loadouts, their loadout slots and your queue tickets are visible to you alone."
      writes relic if owner_id == me; writes auction if seller_id == me: "Anyone can admire a relic or an auction; changing one takes its owner or its seller respectively. Bidding is open to all."
      writes guild if leader_id == me; writes enlistment.accept if guild.leader_id == me: "Editing a guild, and accepting an enlistment into it, are perks of its leader."
      writes shout if author_id == me: "You can post, change or take down a shout only as its author."
      reads conduct report if reporter_id == me: "A conduct report is hidden from every player but its reporter."
      never reads anticheat: "Anticheat fields never reach the client."
  arena server:
    says: "A dedicated host that runs matches."
    rules:
      reads match if arena_server_id == me; reads scoreline via match; reads arena server if id == me: "A compromised box should be boring: an arena server knows itself, the matches it hosts and their scorelines, and no others."
      never reads purse: "Purse fields are irrelevant in combat and withheld."
  warden:
    says: "Our community moderators."
    rules:
      never reads purse: "Wardens judge without seeing purse fields."
  designer:
    says: "The live-ops team."
journeys:
  - by: spectator
    about: player
    steps:
      - list; shows gamertag, skill rating; filters region; sort skill rating descending
    says:
      - "THE LADDER. Glory is public. Any spectator can view players ranked on skill rating and cut down to one region, each a gamertag and that rating."
    sides:
      - step 1: when pages
        says: ["The fantasy is leaping to page 500 and seeing how many souls are on the board.", "Classic arcade table: numbered pages you can warp between, headcount on top."]
        stories:
          - "THE LADDER. Fans on the website, no login, brag that they're 'on sheet 212 of 9,000', and their friends type 212 and land right there, with the size of the whole field printed on top. It's everyone who plays, in order of how good we reckon they are, optionally for one part of the world. A row is the in-game name and that number."
          - "THE LADDER. Playtest note: the endless scroll flopped. Logged-out visitors want numbered buttons, a jump to the very last one, and a count of all the competitors. Keep the rest: competitors by in-game name with their skill number, ordered on that number, and a switch for Americas, Europe or Asia."
      - step 1: when feed
        says: ["It's one bottomless pit of names, and newcomers placing mid-descent must never cause a repeat or a hole.", "Launch week adds thousands a minute while you scroll ever onward; no name may stutter or drop out."]
        stories:
          - "THE LADDER. Fans on the website, no login, just keep scrolling down, while thousands of fresh accounts slot in above them; nobody should roll past the same rival again or miss one. It's everyone who plays, in order of how good we reckon they are, optionally for one part of the world. A row is the in-game name and that number."
          - "THE LADDER. Playtest note: numbered buttons flopped, because newcomers kept shoving names from one screenful onto the next. Logged-out visitors should carry on from precisely the last name they saw. Keep the rest: competitors by in-game name with their skill number, ordered on that number, and a switch for Americas, Europe or Asia."
  - by: spectator
    about: match
    holds: share code
    steps:
      - read; shows map, winning side, replay; when bookmark
      - list scorelines; shows takedowns, player.gamertag; when few
    says:
      - "CLIP CULTURE. A streamer posts a link built on nothing but the share code. The spectator gets the match's map, winning side and replay, then its ten scorelines: takedowns and player gamertag."
    stories:
      - "CLIP CULTURE. A link under a stream should still open a year on, for a fan with no account, and all it carries is the bout's share code. Up come which battleground it was fought on, which team took it and the recording. Below that sit the ten fighters' result rows, each with kills and in-game name."
      - "CLIP CULTURE. 'Who got how many kills?' A fight only ever has ten result rows, so show them together, each against the name that fighter plays under. The logged-out viewer gets there from a pasted, saveable address built from the share code alone, which first gives the fight's battleground, the victors and the footage. When it kicked off isn't part of this screen."
  - by: player
    about: player
    holds: id
    steps:
      - read; shows gamertag, gold, title; where id == me
    says:
      - "THE MIRROR. The hub knows the id of the player at the controls, who gazes on their own gamertag, gold and title."
    stories:
      - "THE MIRROR. Walk up to the glass in the hub and it shows you yourself: the name you play under, the coins in your pocket and the honorific you wear, like 'the Unburnt'. The client knows your own id. An early mock-up had your rating here too; it made people sad, so it's cut."
      - "THE MIRROR. Playtester: 'I just want one place to see how much money I've got, with my gamertag and the title I'm wearing.' Granted. It's the signed-in player's own profile, looked up by the id that the game already holds for them."
  - by: player
    about: queue ticket
    steps:
      - create; sets mode; shows lobby address
    says:
      - "THE BIG BUTTON. The player picks a mode, which makes a new queue ticket; the payoff is its lobby address."
    sides:
      - step 1: when later
        then: read; shows lobby address
        says: ["Fair teams can take six minutes to find. They spar with dummies while the client peeks at the ticket.", "Matchmaking simmers for minutes in the background, and the address is fetched once it's cooked."]
        stories:
          - "THE BIG BUTTON. You choose casual, ranked or draft and take a new place in line; what you're after is where to connect. At 3 a.m. finding nine equals can take a quarter of an hour, so the press only puts you in line. You hit dummies, and the game looks in on your place for the connection details."
          - "THE BIG BUTTON. We refuse to fill seats with bots, so the matchmaker needs minutes, far longer than any request stays open. The player joins the queue for a type of game, wanders off to the forge, and the client returns to that queue entry to find out where the lobby is."
      - step 1: when at_once
        says: ["Bots fill empty seats, so there's zero wait: the press itself returns the address.", "No searching screen, ever. The address rides home on that same call."]
        stories:
          - "THE BIG BUTTON. You choose casual, ranked or draft and take a new place in line; what you're after is where to connect. Even at 3 a.m. a warm room is standing by, so the connection details come straight back from the press. The training dummies we built for the wait have been cut."
          - "THE BIG BUTTON. We happily fill seats with bots, so the matchmaker needs milliseconds and the client has no waiting screen to show. The player joins the queue for a type of game, and the answer to that very request says where the lobby is."
  - by: player
    about: relic
    steps:
      - list; shows name, power, favourite; where owner_id == me; filters rarity
      - update; sets favourite
    says:
      - "THE HOARD. Veterans own thousands. A player browses only the relics they own, sieved by rarity (name, power, favourite), lassoes a heap and sets favourite on it."
    sides:
      - step 2: when all_or_nothing
        says: ["One gesture, one outcome: the entire heap sparkles or nothing does.", "A half-starred armour set feels like a bug, so any failure cancels the whole gesture."]
        stories:
          - "THE HOARD. You open your own loot, thousands of pieces, and cut it to common, rare or mythic. Each shows what it's called, how strong it is and whether it's starred. Drag a box round fifty and star them. A tester who got 47 of 50 later scrapped the other three by accident, so if one can't be starred, none are."
          - "THE HOARD. Hearting a heap of gear you love is a single spell: it lands on the whole selection or fizzles, with no per-item verdict. You make that selection from the enormous stash of gear you yourself own, narrowed by how rare it is, seeing what each piece is called, its strength and its heart mark. Selling has its own section."
      - step 2: when one_by_one
        says: ["Those that work sparkle; any that don't give a little individual shake.", "Be forgiving. A relic that fails gets its own red flash while its friends go through."]
        stories:
          - "THE HOARD. You open your own loot, thousands of pieces, and cut it to common, rare or mythic. Each shows what it's called, how strong it is and whether it's starred. Drag a box round fifty and star them. A tester lost all 50 stars over three duds and was furious, so the 47 should stick and the three be pointed out."
          - "THE HOARD. Hearting a heap of gear you love is a volley: every arrow hits or misses for itself, and we show which. You make that selection from the enormous stash of gear you yourself own, narrowed by how rare it is, seeing what each piece is called, its strength and its heart mark. Selling has its own section."
  - by: player
    about: loadout
    holds: loadout slots.relic.id
    steps:
      - create; sets name, stance; with loadout slots (relic, position)
    says:
      - "BUILDCRAFT. The armoury already has the relic ids, and since this is theorycrafting they can be anybody's. The player forges a loadout in a single hammer blow: name, stance and all loadout slots, each a relic and a position."
    stories:
      - "BUILDCRAFT. You save a new build in one stroke: what you call it, whether it fights as assault, guard or support, and every socket in it, saying which piece of loot goes there and where in the order it sits. The armoury has the loot's ids already, and dreaming is free, so the pieces needn't be yours."
      - "BUILDCRAFT. The prototype made an empty loadout and then added slots one at a time, which felt like paperwork. Now the player sends the finished kit together: each slot with its relic (ids in hand, anyone's will do) and its place on the bar, plus the kit's name and fighting posture."
  - by: player
    about: loadout
    holds: id
    steps:
      - read; shows name, stance
    says:
      - "QUICK SWAP. A hotkey stores only a loadout's id; the player taps it to preview name and stance."
    sides:
      - step 1: when conceals
        says: ["Dataminers will probe ids before finals, so a rival's build must seem not to exist at all.", "Fog of war applies: somebody else's and nobody's look precisely alike."]
        stories:
          - "QUICK SWAP. Before last year's final, one team ran through ids just to count how many builds their opponents had saved. Somebody else's build has to answer exactly as an unused id does. For your own, a hotkey holding only the id previews what you called it and whether it's assault, guard or support."
          - "QUICK SWAP. Mid-lobby, you tap a key bound to a saved kit's id and see its name and fighting posture. Art drew a padlock for 'this one is another player's'; we cut it, because even that admits there is something there. Not theirs and never existed get the same puff of smoke."
      - step 1: when tells_forbidden
        says: ["On a shared console we show a padlock for a sibling's build and a gravestone for a missing one.", "Two different barks: 'Not yours, thief!' and 'Nothing there.' The client must know which to play."]
        stories:
          - "QUICK SWAP. Families share a console and its hotkeys, and kids cried thinking a build was lost when they were only signed in as their sister. Somebody else's build has to answer differently from an unused id. For your own, a hotkey holding only the id previews what you called it and whether it's assault, guard or support."
          - "QUICK SWAP. Mid-lobby, you tap a key bound to a saved kit's id and see its name and fighting posture. Art drew a padlock for 'this one is another player's' and a puff of smoke for 'no such thing', and both are shipping, so the client has to know which to play. Slots aren't in the preview."
  - by: player
    about: relic
    holds: id
    steps:
      - create auctions; sets opening price; where relic.owner_id == me
    says:
      - "SELLING. From the id of a relic they own, the player starts an auction at an opening price, with themselves as seller."
    stories:
      - "SELLING. Got a spare sword? You put a piece of your own loot under the hammer, in your own name, and say where the bidding starts. The inventory has the piece's id. We toyed with letting you pick when the sale ends, but the house decides that."
      - "SELLING. Playtester: 'I clicked my mythic, typed 500 as the starting figure, and it was up for auction with me as the seller. Lovely.' That's the whole flow for a player, beginning from the id of a relic that belongs to them."
  - by: player
    about: auction
    steps:
      - list; shows opening price, closing time, relic.name; where status == 'running'; sort closing time
      - create bids; sets amount; where bidder_id == me
    says:
      - "THE BAZAAR. A player roams the vast hall of auctions, running ones only, ordered on closing time, with opening price, closing time and relic name. They choose one and place a bid of some amount."
    sides:
      - step 2: when retried
        says: ["Gold is escrowed per bid, and a lag spike that replays the packet must not drain them double.", "Netcode re-fires anything unanswered. Paying twice for one click is a rage-quit."]
        stories:
          - "THE BAZAAR. You wander thousands of sales, only those still going, ordered by when they end, each with its starting figure, when it ends and what the loot is called. Pick one and offer a sum in your own name. On hotel wifi a tester's game sent one offer three times and locked up triple the coins; it should have counted as one."
          - "THE BAZAAR. When the client hears nothing back it fires the same bid again, and we must know it for the one we've already taken. A player bids as themselves, naming how much, on something chosen from the huge list of market sales still under way, lined up by finishing time and showing that, the starting price and what the item is called. Buy-it-now was cut."
      - step 2: when no_retry_key
        says: ["An echoed bid costs nothing, and the certified console build can't attach a unique marker, so never demand one.", "Duplicates fizzle harmlessly. The shipped client has no way to label attempts and must keep working."]
        stories:
          - "THE BAZAAR. You wander thousands of sales, only those still going, ordered by when they end, each with its starting figure, when it ends and what the loot is called. Pick one and offer a sum in your own name. If bad wifi sends an offer three times, nobody's hurt, and the handheld port has no way to stamp its attempts, so we can't insist it does."
          - "THE BAZAAR. Backend asked for a one-off token on every bid; refused, since the console build is frozen without one and a repeat is harmless. A player bids as themselves, naming how much, on something chosen from the huge list of market sales still under way, lined up by finishing time and showing that, the starting price and what the item is called."
  - by: player
    about: auction
    holds: id
    steps:
      - action withdraw; when tells_conflict
    says:
      - "SELLER'S REMORSE. With their auction's id a player withdraws it. The goblin auctioneer has one line for 'not running any more' and another for 'what auction?'"
    stories:
      - "SELLER'S REMORSE. You put your best axe up for sale and now you want it back, so with the sale's id you call it off. If it had already stopped, the goblin says 'too late, friend'; if the id matches nothing he says 'never heard of it'. The client must know which line to play."
      - "SELLER'S REMORSE. Testers were told their auction didn't exist when it simply wasn't running any more, and filed bugs about lost loot. Those need to be two different failures. The action itself is small: a player, holding the id of their own auction, pulls it from the market."
  - by: player
    about: guild
    holds: invite code
    steps:
      - read; shows name, motto
    says:
      - "THE SUMMONS. A friend passes on an invite code, nothing more. The player previews that guild's name and motto."
    sides:
      - step 1: when bookmark
        says: ["We want these plastered over social media as clickable links.", "It's a recruiting poster, so the code lives right in a shareable address."]
        stories:
          - "THE SUMMONS. Clans paste their recruiting link in forum signatures, where it should work on every click for years. It's a plain address with the invite code in it, and that's all the recruit has. Signed in to the game, they see what the clan is called and the words on its banner."
          - "THE SUMMONS. Someone in the game with just an invite code gets a peek at the crew behind it: its name and slogan. The beta made you type the code into a box; now it rides in a URL that you can save, reopen or turn into a QR for a convention badge. The crest isn't in the peek."
      - facts: guild.invite code is secret
        says: ["An invite code is the speakeasy password; streamers show their address bar, so it can't ever sit there.", "Leaked invite codes mean raids. Guard them as we do logins."]
        stories:
          - "THE SUMMONS. A clan got raided after its invite code showed in a streamer's address bar. From now on those codes are passwords, kept out of every URL and everything we send back. A recruit, signed in to the game with only the code, enters it and sees what the clan is called and the words on its banner."
          - "THE SUMMONS. Someone in the game with just an invite code gets a peek at the crew behind it: its name and slogan. Marketing wanted clickable links and lost. Whoever glimpses the code is through the door, so nowhere in the game may it land in an address or be shown on a screen we serve."
  - by: player
    about: guild
    steps:
      - list; shows name, renown; search
      - create enlistments; sets pitch; where player_id == me
    says:
      - "FINDING A HOME. A lone player searches the countless guilds by any phrase, sees name and renown, and sends one an enlistment with a pitch."
    stories:
      - "FINDING A HOME. Tired of fighting alone, you type whatever you fancy, 'night owls' say, and get matching clans out of tens of thousands, with what each is called and how famous it is. Choose one and apply to join, as yourself, with a few lines on why they should have you."
      - "FINDING A HOME. A player's own application to a guild is just a short sales talk about themselves. They find the guild first, by free text over a very long directory that shows name and fame. We prototyped a personality quiz that picked for you, and binned it."
  - by: player
    about: enlistment
    holds: id
    steps:
      - read; shows pitch, player.gamertag
      - action accept
    says:
      - "THE OATH. A raven brings an enlistment's id to the player who leads that guild. They read the pitch and the applying player's gamertag, and accept."
    stories:
      - "THE OATH. You run a clan, and a raven arrives bearing only the id of somebody's application. Open it: there's the case they make for themselves and the name they play under. Then you swear them in, with trumpets."
      - "THE OATH. Saying yes to a recruit should take the player at the head of the guild two taps, starting from the id of the request to join. The first shows the applicant's in-game name and what they wrote about why they want in; the second takes them on. Their rating stays off this card, as it bred snobbery."
  - by: player
    about: guild
    holds: id
    steps:
      - update; sets motto
    says:
      - "WORDS TO LIVE BY. The player leading a guild rewrites its motto, starting from the guild's id."
    sides:
      - step 1: when contended
        says: ["They may have it open on console and phone; a save from the staler screen gets parried.", "If the guild has changed since they opened the editor, we refuse rather than trample it."]
        stories:
          - "WORDS TO LIVE BY. A clan chief changed the words on the banner from her phone, then saved from a console menu left open since morning, and the new line was gone. That second save should have been turned away. The feature: the player in charge, with the clan's id, rewrites its slogan."
          - "WORDS TO LIVE BY. Whoever leads a clan can give it a new battle cry, the line under its name, from the clan's id. Leaders keep several screens going, so if the clan has changed since this one loaded it, we say so and save nothing. The crest editor is a different chapter."
      - step 1: when never_reads
        says: ["It's a stream-deck button: it hurls the text at us and can't look before it leaps.", "This comes from a chat command that only sends, with no prior peek at the guild."]
        stories:
          - "WORDS TO LIVE BY. A clan chief has a macro pad with a slogan on each key. A key knows the clan's id and the new words for the banner, fires them off under her own login, and has no way to load anything first. If that flattens something she typed on her phone, so be it."
          - "WORDS TO LIVE BY. Whoever leads a guild can give it a new battle cry, the line under its name. They do it by a chat command that carries only the guild's id and the text and never sees the guild as it stands; that has to be enough. The crest editor is a different chapter."
  - by: player
    about: guild
    holds: id
    steps:
      - list shouts; shows text, author.gamertag
    says:
      - "THE TAVERN WALL. Given a guild's id, a player reads its years of shouts, text plus author's gamertag."
    sides:
      - facts: player reads shout if guild.enlistments.player_id == me or author_id == me
        says: ["War plans live here: a player sees a shout only if they wrote it or have an enlistment, of any status, in its guild.", "No spying. Shouts are sealed from a player unless they're the author or hold some enlistment (sworn or not) with that guild."]
        stories:
          - "THE TAVERN WALL. A rival read one clan's raid plan off its wall. New law, everywhere in the game: you can see a wall message only if you wrote it or have an enlistment with that clan, whether merely applied or sworn. With a clan's id, you go back through years of them, each with its words and its writer's in-game name."
          - "THE TAVERN WALL. A player with a guild's id browses its thousands of shouts: what was said and the in-game name of who said it. Spying was pitched as a feature and rejected. Wherever shouts appear, a player gets only their own and those of guilds they've put in an enlistment to, accepted yet or not."
      - says: ["Eavesdropping is a feature: every wall is readable by outsiders too.", "Trash talk wants an audience, so membership doesn't matter."]
        stories:
          - "THE TAVERN WALL. A rival read one clan's raid plan off its wall, and it was the best story of the beta, so you needn't have enlisted to look. With any clan's id, you, signed in to the game, go back through years of its messages, each with its words and its writer's in-game name."
          - "THE TAVERN WALL. A player with a guild's id browses its thousands of shouts: what was said and the in-game name of who said it. Members-only walls were pitched and rejected; taverns have open doors, and a total stranger to the guild reads the same as its oldest hand."
  - by: player
    about: shout
    holds: id
    says:
      - "MORNING AFTER. A player cringes at a shout of theirs, whose id the wall supplies."
    sides:
      - steps: delete
        says: ["Delete it. Ashes, no copy, no resurrection.", "We delete it from existence, database included."]
        stories:
          - "MORNING AFTER. You wrote something awful on the clan wall last night. The client has that message's id; hit the torch and it's wiped from our storage, with nothing for anyone to dig up. The beta only greyed it out, and nobody trusted that."
          - "MORNING AFTER. Our privacy terms promise that when a player gets rid of a shout they wrote, we keep no record of it at all. So the bin icon, given the shout's id, destroys it outright."
      - facts: shout is permanent
        steps: action retract
        says: ["They retract it, though platform rules mean no shout is ever truly destroyed.", "Retracting greys it out. Every shout survives forever as evidence."]
        stories:
          - "MORNING AFTER. You wrote something awful on the clan wall last night. The client has that message's id; hit the torch and you take it back, so it's marked as unsaid. The beta wiped it from storage, but the console makers require every wall message to be kept for ever, whoever asks."
          - "MORNING AFTER. Harassment cases need evidence, so no shout is ever erased, by anybody. What a player can do with one they wrote, given its id, is disown it: it stops counting as posted and the record stays."
  - by: player
    about: conduct report
    holds: accused.id
    steps:
      - create; sets accused, offence, account of events
      - by warden; holds id; read; shows offence, account of events, accused.cheat suspicion
      - action uphold
      - by player; read; shows status
    says:
      - "JUSTICE LOOP. The end screen gives a player the accused's id; they file a conduct report with accused, offence and account of events. A warden, handed just the report's id, reads offence, account and the accused's cheat suspicion, and upholds it. The player savours the status."
    stories:
      - "JUSTICE LOOP. After a bout you have the id of the jerk who ruined it. You lodge a complaint naming them, choosing cheating, griefing or slurs, and telling what happened. A moderator gets only the complaint's id, sees the charge, your telling and how likely our detector thinks it is that the jerk cheats, and finds in your favour. Then you look and see where your complaint stands."
      - "JUSTICE LOOP. The payoff is a player checking the grievance they raised and seeing how it came out. They filed it against someone whose id the end screen gave, with the type of misbehaviour and their side of the story. In between, a community moderator with just its id read both of those, plus the suspect's anticheat score, and ruled it justified. A coin reward for reporting was cut."
  - by: warden
    about: conduct report
    steps:
      - list; shows offence, accused.gamertag; filters offence
    says:
      - "THE DOCKET. A warden wades through endless conduct reports, filtered to an offence, seeing it and the accused's gamertag."
    sides:
      - facts: warden reads conduct report if warden_id == me
        says: ["They're volunteers, so a conduct report opens only for the warden it's been dealt to.", "To stop gossip, each warden is walled off from any report not assigned to them."]
        stories:
          - "THE DOCKET. Our community moderators work down a bottomless pile of complaints, narrowed to cheating, griefing or slurs, each showing the charge and the in-game name of whoever it's against. One of them leaked a pro's case that wasn't hers, so now, anywhere in the tools, a moderator can see only the complaints assigned to them."
          - "THE DOCKET. A warden never gets sight of a conduct report dealt to someone else, or to nobody, on this screen or any other. Their own still run to thousands. Each line gives the type of misbehaviour and the name the suspect plays under, and they can stick to one type. The reporter's story is too long for these rows."
      - says: ["It's a shared quest log: every warden gets every report.", "No assignments matter here; show the whole realm's."]
        stories:
          - "THE DOCKET. Our community moderators work down a bottomless pile of complaints, narrowed to cheating, griefing or slurs, each showing the charge and the in-game name of whoever it's against. One of them caught a serial cheat only by noticing him in her colleagues' cases, so everyone sees the whole pile, whoever it's assigned to."
          - "THE DOCKET. Private caseloads were tried and dropped: a warden sees conduct reports dealt to them, to someone else or to nobody. They run to thousands. Each line gives the type of misbehaviour and the name the suspect plays under, and they can stick to one type. The reporter's story is too long for these rows."
  - by: warden
    about: player
    holds: gamertag
    steps:
      - action ban
    says:
      - "THE HAMMER. A warden who knows only a gamertag bans that player."
    sides:
      - facts: player.ban needs a reason
        says: ["The hammer won't swing without a reason, which appeals rely on.", "Every ban must carry a stated reason, no exceptions."]
        stories:
          - "THE HAMMER. A moderator spots a cheat on a stream, has nothing but the name over their head, and throws that account out of the game. We once had to unlock 300 accounts because nobody could say why they'd been locked, so no one is ever thrown out without the why written down in the same swing."
          - "THE HAMMER. The console makers insist that every exile comes with stated grounds, and one without must be refused. So the community moderator types the gamertag, which is all they know, says what the player did, and locks them out for good."
      - says: ["We log no rationale, since that teaches cheaters what we spotted.", "Instant and wordless: nothing to fill in."]
        stories:
          - "THE HAMMER. A moderator spots a cheat on a stream, has nothing but the name over their head, and throws that account out of the game. We once made them write down why; the notes leaked to cheat makers, so now the name is all we take."
          - "THE HAMMER. A box for stating grounds was mocked up and cut, since bot waves need clearing at one a second. The community moderator types the gamertag, which is all they know, and the player is locked out for good."
  - by: arena server
    about: match
    steps:
      - watch; for new
      - read; shows map
      - action begin
    says:
      - "CURTAIN UP. An arena server discovers each new match it's been dealt, reads the map and begins it."
    sides:
      - step 1: when push
        says: ["Ten people are staring at a spinner, so the backend pokes the host's listener instantly.", "Hosts register where to reach them, and we wake them within a heartbeat."]
        stories:
          - "CURTAIN UP. Every host machine keeps a port open for us, and we call it the moment a bout is put on it, because ten people won't sit through its next check-in. The machine then looks up which battleground that bout is on, and takes it from lobby to live."
          - "CURTAIN UP. In alpha, idle hosts asked 'anything for me?' all day and melted the backend. Now each one leaves us an address and hears from us when a match of its own appears or changes. It loads that match to learn the battleground, then starts the fight."
      - step 1: when poll
        says: ["For DDoS safety hosts take no backend calls; they keep asking for anything fresh.", "Community-run boxes hide behind home routers and must come begging for changes since last time."]
        stories:
          - "CURTAIN UP. Every host machine sits behind a shield that drops anything we send it unasked, so every couple of seconds it asks us which of its bouts are new or changed since it last looked. The machine then looks up which battleground a new one is on, and takes it from lobby to live."
          - "CURTAIN UP. In alpha we called the dedicated hosts, and attackers used the same door. It's bricked up; each one now checks in on its own clock for whatever has happened to its matches since the previous check. It loads a new match to learn the battleground, then starts the fight."
  - by: arena server
    about: match
    holds: id
    steps:
      - update; sets winning side, replay
      - action finish
      - by player; holds id; read; shows winning side, status
    says:
      - "VICTORY. Using the match id, the arena server uploads the replay along with the winning side, then finishes the match. A player, left with that id, sees winning side and status."
    stories:
      - "VICTORY. When the last tower falls, the machine hosting the bout, which has its id, tells us whether Ember or Ash took it and sends up the recording, then declares the bout over. Someone who fought in it, whose game kept only that id, then sees who won and what state the bout is in."
      - "VICTORY. The results banner is a player looking up a match by id, all they have, for the victorious team and whether it's over yet. Just before, the dedicated host used that id to save the victors and upload the footage, and then brought the match to its end. An MVP vote is on the wishlist, not in this release."
  - by: arena server
    about: arena server
    steps:
      - update; sets free slots
    says:
      - "CAPACITY. Between bouts, an arena server tells us its own free slots."
    stories:
      - "CAPACITY. Each host machine knows best how much room it has left. Whenever a bout clears out, it updates its own entry with the number of places it has spare. Which datacentre it's in was settled at install and isn't part of this."
      - "CAPACITY. Ops note: we used to guess how full the boxes were, and guessed badly. Now an arena server, signed in as itself, writes down on its own record how many open places it has."
  - by: designer
    about: festival
    steps:
      - create; sets name, drop multiplier, opening date
      - action launch
      - by player; holds id; read; shows name, drop multiplier
    says:
      - "SEASONAL JOY. A designer creates a festival (name, drop multiplier, opening date) and launches it. A login banner hands each player its id, to view name and drop multiplier."
    stories:
      - "SEASONAL JOY. Someone in live-ops sets up a new holiday event, with what it's called, how many times more loot falls and the day it starts, then takes it from teaser to live. People logging in to play get only its id from a banner, and tap through to its name and the loot boost."
      - "SEASONAL JOY. 'Frostfire Week, triple drops!' A player sees just those two things, the celebration's name and its loot factor, from an id on the login screen. The live-ops team made it beforehand, entering both along with its first day, and then threw the switch to set it going. Themed hats are the art team's problem."
  - by: designer
    about: match
    steps:
      - list; shows map, winning side; filters map, start time range
    says:
      - "BALANCE PASS. Is Glacier lopsided? A designer pulls matches for one map within a start time window, showing map and winning side."
    stories:
      - "BALANCE PASS. The forums swear Ash always wins on Glacier. Someone in live-ops pulls the bouts, of which there are millions, narrowed to one battleground and to those that kicked off between two moments, and sees for each where it was fought and which team took it."
      - "BALANCE PASS. After a patch, a designer asks for, say, every Caldera match that began from Tuesday noon to Friday noon, choosing the map and both ends of the window. It's a long haul of rows, each just the map and the victors. Nobody needs replays for this."
