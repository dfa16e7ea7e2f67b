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
      retract: posted -> retracted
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
      withdraw: running -> withdrawn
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
      - list; shows gamertag, skill rating; filters region; sort skill rating
    says:
      - "THE LADDER. Glory is public. Any spectator can view players ranked on skill rating and cut down to one region, each a gamertag and that rating."
    sides:
      - step 1: when pages
        says: ["The fantasy is leaping to page 500 and seeing how many souls are on the board.", "Classic arcade table: numbered pages you can warp between, headcount on top."]
      - step 1: when feed
        says: ["It's one bottomless pit of names, and newcomers placing mid-descent must never cause a repeat or a hole.", "Launch week adds thousands a minute while you scroll ever onward; no name may stutter or drop out."]
  - by: spectator
    about: match
    holds: share code
    steps:
      - read; shows map, winning side, replay; when bookmark
      - list scorelines; shows takedowns, player.gamertag; when few
    says:
      - "CLIP CULTURE. A streamer posts a link built on nothing but the share code. The spectator gets the match's map, winning side and replay, then its ten scorelines: takedowns and player gamertag."
  - by: player
    about: player
    holds: id
    steps:
      - read; shows gamertag, gold, title; where id == me
    says:
      - "THE MIRROR. The hub knows the id of the player at the controls, who gazes on their own gamertag, gold and title."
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
      - step 1: when at_once
        says: ["Bots fill empty seats, so there's zero wait: the press itself returns the address.", "No searching screen, ever. The address rides home on that same call."]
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
      - step 2: when one_by_one
        says: ["Those that work sparkle; any that don't give a little individual shake.", "Be forgiving. A relic that fails gets its own red flash while its friends go through."]
  - by: player
    about: loadout
    holds: loadout slots.relic.id
    steps:
      - create; sets name, stance; with loadout slots (relic, position)
    says:
      - "BUILDCRAFT. The armoury already has the relic ids, and since this is theorycrafting they can be anybody's. The player forges a loadout in a single hammer blow: name, stance and all loadout slots, each a relic and a position."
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
      - step 1: when tells_forbidden
        says: ["On a shared console we show a padlock for a sibling's build and a gravestone for a missing one.", "Two different barks: 'Not yours, thief!' and 'Nothing there.' The client must know which to play."]
  - by: player
    about: relic
    holds: id
    steps:
      - create auctions; sets opening price; where relic.owner_id == me
    says:
      - "SELLING. From the id of a relic they own, the player starts an auction at an opening price, with themselves as seller."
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
      - step 2: when no_retry_key
        says: ["An echoed bid costs nothing, and the certified console build can't attach a unique marker, so never demand one.", "Duplicates fizzle harmlessly. The shipped client has no way to label attempts and must keep working."]
  - by: player
    about: auction
    holds: id
    steps:
      - action withdraw; when tells_conflict
    says:
      - "SELLER'S REMORSE. With their auction's id a player withdraws it. The goblin auctioneer has one line for 'not running any more' and another for 'what auction?'"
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
      - facts: guild.invite code is secret
        says: ["An invite code is the speakeasy password; streamers show their address bar, so it can't ever sit there.", "Leaked invite codes mean raids. Guard them as we do logins."]
  - by: player
    about: guild
    steps:
      - list; shows name, renown; search
      - create enlistments; sets pitch; where player_id == me
    says:
      - "FINDING A HOME. A lone player searches the countless guilds by any phrase, sees name and renown, and sends one an enlistment with a pitch."
  - by: player
    about: enlistment
    holds: id
    steps:
      - read; shows pitch, player.gamertag
      - action accept
    says:
      - "THE OATH. A raven brings an enlistment's id to the player who leads that guild. They read the pitch and the applying player's gamertag, and accept."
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
      - step 1: when never_reads
        says: ["It's a stream-deck button: it hurls the text at us and can't look before it leaps.", "This comes from a chat command that only sends, with no prior peek at the guild."]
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
      - says: ["Eavesdropping is a feature: every wall is readable by outsiders too.", "Trash talk wants an audience, so membership doesn't matter."]
  - by: player
    about: shout
    holds: id
    says:
      - "MORNING AFTER. A player cringes at a shout of theirs, whose id the wall supplies."
    sides:
      - steps: delete
        says: ["Delete it. Ashes, no copy, no resurrection.", "We delete it from existence, database included."]
      - facts: shout is permanent
        steps: action retract
        says: ["They retract it, though platform rules mean no shout is ever truly destroyed.", "Retracting greys it out. Every shout survives forever as evidence."]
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
  - by: warden
    about: conduct report
    steps:
      - list; shows offence, accused.gamertag; filters offence
    says:
      - "THE DOCKET. A warden wades through endless conduct reports, filtered to an offence, seeing it and the accused's gamertag."
    sides:
      - facts: warden reads conduct report if warden_id == me
        says: ["They're volunteers, so a conduct report opens only for the warden it's been dealt to.", "To stop gossip, each warden is walled off from any report not assigned to them."]
      - says: ["It's a shared quest log: every warden gets every report.", "No assignments matter here; show the whole realm's."]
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
      - says: ["We log no rationale, since that teaches cheaters what we spotted.", "Instant and wordless: nothing to fill in."]
  - by: arena server
    about: match
    steps:
      - watch
      - read; shows map
      - action begin
    says:
      - "CURTAIN UP. An arena server discovers each new match it's been dealt, reads the map and begins it."
    sides:
      - step 1: when push
        says: ["Ten people are staring at a spinner, so the backend pokes the host's listener instantly.", "Hosts register where to reach them, and we wake them within a heartbeat."]
      - step 1: when poll
        says: ["For DDoS safety hosts take no backend calls; they keep asking for anything fresh.", "Community-run boxes hide behind home routers and must come begging for changes since last time."]
  - by: arena server
    about: match
    holds: id
    steps:
      - update; sets winning side, replay
      - action finish
      - by player; holds id; read; shows winning side, status
    says:
      - "VICTORY. Using the match id, the arena server uploads the replay along with the winning side, then finishes the match. A player, left with that id, sees winning side and status."
  - by: arena server
    about: arena server
    steps:
      - update; sets free slots
    says:
      - "CAPACITY. Between bouts, an arena server tells us its own free slots."
  - by: designer
    about: festival
    steps:
      - create; sets name, drop multiplier, opening date
      - action launch
      - by player; holds id; read; shows name, drop multiplier
    says:
      - "SEASONAL JOY. A designer creates a festival (name, drop multiplier, opening date) and launches it. A login banner hands each player its id, to view name and drop multiplier."
  - by: designer
    about: match
    steps:
      - list; shows map, winning side; filters map, start time range
    says:
      - "BALANCE PASS. Is Glacier lopsided? A designer pulls matches for one map within a start time window, showing map and winning side."
