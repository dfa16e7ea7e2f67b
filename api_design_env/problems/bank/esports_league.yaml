version: 3
world: esports_league
revision: 1
split: test
brief:
  - "Exported from #site-rebuild, the chat where the Rift Circuit esports league told its one volunteer dev what the new platform needs."
  - "pinned by mox: ok we're finally killing the spreadsheet. everything Rift Circuit needs for running the league is in the msgs below, scroll up at ur own risk"
model:
  division:
    fields:
      name: required
      server region: euw|na|oce, required
  team:
    fields:
      division: link, required
      name: required
      tag: required, unique
      points: integer, server
      logo: binary, bulky
      invite code: unique, server
  player:
    fields:
      gamertag: required, unique
      rank: bronze|gold|diamond|master
      free agent: boolean
      legal name: label irl
      birthday: date, label irl
  captain:
    fields:
      team: link, required
      nickname: required
  roster spot:
    fields:
      team: link, required
      player: link, required
      lane: top|jungle|mid|carry|support, required
    transitions:
      sign: applied -> signed
  referee:
    fields:
      nickname: required
  broadcaster:
    fields:
      channel: required
  match:
    permanent: true
    fields:
      home: link to team, required
      away: link to team, required
      referee: link
      broadcaster: link
      kickoff: datetime, required
      announced: boolean
      match number: unique, server
      lobby name: label lobby
      stream url: string
    transitions:
      start: upcoming -> live
      finalize: live -> final
      void: upcoming|live -> voided
  game:
    fields:
      match: link, required
      map: required
      home kills: integer, required
      away kills: integer, required
  lineup:
    fields:
      match: link, required
      team: link, required
      side: blue|red, required
  pick:
    fields:
      lineup: link, required
      hero: required
      seat: integer, required
  protest:
    permanent: true
    fields:
      match: link, required
      team: link, required
      claim: required
      case number: unique, server
      ruling: string
      deliberation: label staff
    transitions:
      uphold: pending -> upheld
      dismiss: pending -> dismissed, needs a reason
  replay:
    fields:
      match: link, required
      recording: binary, required, bulky
      cheat score: number, server, label staff
  strike:
    fields:
      player: link, required
      offence: required
      severity: minor|major, required
  shout:
    fields:
      match: link, required
      player: link, required
      text: required
    transitions:
      mute: showing -> muted
  prize:
    permanent: true
    fields:
      team: link, required
      amount: money, required
  clip:
    fields:
      broadcaster: link, required
      title: required
    transitions:
      feature: raw -> featured
roles:
  viewer:
    anonymous: true
    says: "randoms, not logged in."
    rules:
      reads match if announced == true; reads game, shout via match: "they get a match only once announced is true, same goes for that match's games + shouts."
      never reads irl, lobby, staff, team.invite code: "zero irl, lobby or staff fields and def not a team's invite code."
      never reads protest, lineup, pick, strike, replay, prize: "protests lineups picks strikes replays prizes = invisible to them."
  player:
    rules:
      writes player if id == me; writes roster spot, shout if player_id == me: "can edit their own player record, nobody else's. roster spots + shouts they can only write as themselves."
      reads player.irl if id == me: "a player's irl fields? just their own."
      reads strike if player_id == me: "u see strikes against u, not against other ppl."
      never reads staff, lobby, protest, lineup, pick: "no staff or lobby fields, no protests, lineups or picks."
      never writes roster spot.sign, strike, team, match: "can't sign a roster spot (nice try) or write strikes, teams or matches."
  captain:
    says: "the login that runs one team."
    rules:
      reads match if home_id == me.team_id or away_id == me.team_id; reads game via match: "only gets matches where their team is home or away, and the games in those."
      reads protest, lineup, prize if team_id == me.team_id; reads pick via lineup: "protests, lineups, prizes: own team's only, not even the opponent's. picks go wherever the lineup goes."
      writes team if id == me.team_id; writes roster spot if team_id == me.team_id: "can stalk any team or roster spot but only change their own team and its roster spots."
      reads team.invite code if id == me.team_id: "no peeking at another team's invite code."
      never reads staff, irl: "staff + irl fields are a nope."
      never writes protest.uphold, protest.dismiss, protest.ruling, match.start, match.finalize, match.void, prize: "doesn't uphold/dismiss protests or write the ruling lol. doesn't start, finalize or void matches, doesn't write prizes."
  referee:
    rules:
      writes match if referee_id == me; writes game via match: "refs can look at any match but only change ones they're the referee of, ditto writing that match's games."
      reads protest, lineup, replay if match.referee_id == me; reads pick via lineup: "protests, lineups and replays only if they're the referee on that match, picks follow the lineup."
      never reads prize: "refs don't see prizes."
  broadcaster:
    rules:
      reads match if announced == true or broadcaster_id == me; reads game via match: "gets announced matches plus any they're the broadcaster for, and games only from those."
      writes match if broadcaster_id == me: "changing a match = only if they're its broadcaster."
      never reads staff, lobby, player.birthday, protest, strike: "nothing staff, nothing lobby (stream snipers), no player birthday, no protests or strikes."
      never writes match.start, match.finalize, match.void, match.kickoff: "and they don't start/finalize/void a match or move kickoff."
  commissioner:
    says: "mox, basically. runs the whole league."
journeys:
  - by: viewer
    about: division
    holds: id
    steps:
      - list teams; shows name, points; sort points; when few
    says:
      - "mox: standings!! viewer shows up w just a division id, gets its teams (16 max) sorted on points / mox: name + points, thats the whole table"
      - "juno: where do ppl see whos winning / mox: viewer has the division's id, nothing else, and sees its dozen-ish teams, name and points, most points on top"
  - by: viewer
    about: match
    steps:
      - list; shows kickoff, home.name, away.name; filters kickoff range, status
    says:
      - "tek: schedule page. viewer gets announced matches, theres like 900, w kickoff + home team name + away team name / tek: filter on status, and kickoff between X and Y"
      - "juno: viewers keep asking whats on this wknd / juno: give em the (huge) announced match list w a from/to on kickoff and a status filter. rows = home name, away name, kickoff"
  - by: viewer
    about: match
    holds: match number
    steps:
      - read; shows status, stream url
    says:
      - "pip: viewer types a match number, thats all they got, and sees status + stream url"
    sides:
      - step 1: when conceals
        says:
          - "mox: unannounced ones gotta look 100% like they dont exist, dataminers leaked the showmatch that way"
          - "mox: if its not announced yet, same exact error as a bogus number. no hints"
      - step 1: when tells_forbidden
        says:
          - "mox: unannounced should say 'ur not allowed yet', bogus number should say 'not a thing'. two diff errors, builds hype"
          - "tek: pls let the page tell locked apart from nonexistent, ppl think our links are dead"
  - by: viewer
    about: match
    holds: id
    steps:
      - list shouts; shows text, player.gamertag
    says:
      - "juno: trash talk wall. viewer w only the match id reads its shouts, text + the player's gamertag"
    sides:
      - step 1: when feed
        says:
          - "juno: in finals its 50 new a sec while ur scrolling back, cant have dupes or gaps"
          - "pip: old site kept reshowing stuff whenever fresh ones pushed the rest down. never again"
      - step 1: when pages
        says:
          - "juno: oldschool forum style, 'pg 9 of 41', click any number u want"
          - "pip: needs a total and jump-to-page, everyone goes 'the drama starts on 12'"
  - by: player
    about: match
    holds: id
    steps:
      - create shouts; sets text
    says:
      - "pip: logged in player has a match id (only that), posts a new shout. its just text"
      - "tek: how does a player talk smack / mox: new shout w some text, all they need is the id of the match"
  - by: player
    about: shout
    holds: id
    says:
      - "pip: so a player posted a cringe shout while tilted, has its id n nothing else"
    sides:
      - steps: delete
        says:
          - "mox: let em delete it. like actually nuked from the db"
          - "mox: half of them are 15, it gets hard deleted, no receipts"
      - facts: shout is permanent
        steps: action mute
        says:
          - "mox: they can mute it but shouts NEVER get deleted, we need receipts for conduct stuff"
          - "mox: goes to muted. publisher says every shout stays stored forever, not my call"
  - by: player
    about: player
    steps:
      - read; shows rank, free agent; where id == me
      - update; sets rank, free agent
    says:
      - "tek: player checks their own rank + free agent flag then edits both. ez"
      - "juno: hit diamond and got kicked the same day lmao / juno: so as a player i wanna see my rank and free agent thing, and change the two of them"
  - by: captain
    about: player
    steps:
      - list; shows gamertag, rank; where free_agent == true; filters rank; search
    says:
      - "pip: our mid quit AGAIN / pip: captain needs players w free agent on, only those, its thousands. text search, rank filter, show gamertag + rank"
      - "mox: LFT board = just the players flagged free agent, loooong list. captain can search it and filter by rank, sees gamertag and rank"
  - by: player
    about: team
    holds: tag
    steps:
      - create roster spots; sets lane
      - by captain; holds roster spots.id; read roster spots; shows lane, player.gamertag
      - action sign; of roster spots
    says:
      - "mox: joining goes: player knows only the team's tag, applies = new roster spot w a lane / mox: captain gets DMd just the roster spot id, sees lane + the player's gamertag, signs it"
  - by: player
    about: team
    holds: invite code
    steps:
      - read; shows name, logo
    says:
      - "tek: player gets an invite code from a friend, literally just the code, and previews the team's name and logo"
    sides:
      - step 1: when bookmark
        says:
          - "tek: should be a clicky link w the code in it. doesnt unlock anything so who cares if it spreads"
          - "juno: want it as a plain url i can pin, code right there in it, its not sensitive"
      - facts: team.invite code is secret
        says:
          - "mox: that code is SECRET btw. someone streamed their url bar and we got 300 trolls"
          - "mox: codes = passwords ok. keep em out of links n logs"
  - by: captain
    about: team
    steps:
      - update; sets logo
    says:
      - "juno: captain uploads a logo for their own team / juno: ours is a goose w a knife"
      - "pip: can a captain swap their team's logo / mox: ya, image upload"
  - by: captain
    about: match
    holds: id
    steps:
      - create lineups; sets side; with picks (hero, seat)
      - by referee; holds lineups.id; read lineups; shows side, team.name
      - list lineups.picks; shows hero, seat; when few
    says:
      - "mox: pregame, captain has just the match id and locks in a new lineup for their team: side + its picks (hero, seat each) as ONE submit / mox: referee gets only the lineup id, checks side and team name, then the 5 picks, hero + seat"
  - by: captain
    about: match
    holds: id
    steps:
      - update; sets kickoff
    says:
      - "tek: reschedules. captain changes kickoff, has the match id and thats it"
    sides:
      - step 1: when contended
        says:
          - "tek: both caps did it at once last wk and one team showed up alone. if u edited off an old copy it should yell at u"
          - "mox: other captain can be editing too, 2nd save has to fail if they hadnt seen the 1st"
      - step 1: when never_reads
        says:
          - "tek: its via the !resched bot which is dumb as rocks, yeets the new time, cant load the match first"
          - "pip: comes from a chat command. send only, it never pulls anything from us"
  - by: commissioner
    about: match
    steps:
      - list; shows match number, kickoff; where status == 'upcoming'
      - list referee; shows nickname; when few
      - update; sets referee
      - by referee; holds id; action start
    says:
      - "mox: me (commissioner) on mondays: go thru upcoming matches only, hundreds, match number + kickoff. pick one, pick from our 12 referees by nickname, set them on it / mox: that referee gets pinged just the match id and starts it on the night"
  - by: referee
    about: match
    holds: id
    steps:
      - create games; sets map, home kills, away kills
    says:
      - "zed: after a bo5 the referee, match id only, enters up to 5 new games. map, home kills, away kills"
    sides:
      - step 1: when all_or_nothing
        says:
          - "zed: if game 3 errors dont save ANY, half a series shows the wrong winner and chat riots"
          - "mox: whole series goes in together or none of it does"
      - step 1: when one_by_one
        says:
          - "zed: if i fatfinger one just keep the others n tell me which one flopped"
          - "mox: each game saves or fails by itself, ref sees a result per game"
  - by: referee
    about: match
    holds: match number
    steps:
      - action finalize; when tells_conflict
    says:
      - "zed: referee finalizes a match off the match number alone / zed: and 'error' is useless, i need 'no match has that number' vs 'it isnt live' as separate things"
  - by: referee
    about: match
    holds: id
    steps:
      - action void
    says:
      - "zed: servers exploded so the referee voids the match. all i have is its id"
    sides:
      - facts: match.void needs a reason
        says:
          - "mox: reason is mandatory on every void, whoever does it. sick of the conspiracy threads"
          - "mox: no reason typed = no void. applies to me too"
      - says:
          - "zed: dont make me write an essay, 1 click, no why"
          - "mox: we dont collect a reason for those, its always the servers"
  - by: captain
    about: match
    holds: id
    steps:
      - create protests; sets claim
      - by referee; holds protests.id; read protests; shows claim, team.name
      - update protests; sets ruling
      - action uphold; of protests
    says:
      - "pip: THEY HAD A SMURF / mox: ok so captain, w just the match id, files a new protest for their team w a claim. referee is handed the protest id only, reads claim + team name, writes the ruling, then upholds it"
  - by: captain
    about: protest
    holds: case number
    says:
      - "mox: captain and referee both look up a protest by case number, neither has anything else"
    sides:
      - by: captain, referee
        steps: read; shows status, ruling
        says:
          - "mox: status + ruling for both. one page, transparency arc"
          - "zed: same view for the two of us pls, ruling and status, so theres no 'mine says different'"
      - steps:
          - read; shows status, ruling
          - by referee; holds case number; read; shows ruling, deliberation
        says:
          - "zed: cap sees status + ruling. ref sees ruling + deliberation, which caps can NOT see, i say things in there"
          - "mox: ruling and deliberation for the ref, ruling and status for the cap. deliberation leaking = league over"
  - by: referee
    about: match
    holds: id
    steps:
      - create replays; sets recording; shows cheat score
    says:
      - "zed: sus flicks. referee has only the match id, uploads the recording as a new replay, wants its cheat score"
    sides:
      - step 1: when later
        then: read replays; shows cheat score
        says:
          - "tek: detector takes like 40 min tho, so it just says queued and u peek at it after"
          - "tek: runs on my old gpu, sloooow. upload returns right away, score u go get later"
      - step 1: when at_once
        says:
          - "tek: check is instant, score should be right in the upload response"
          - "zed: 10 ppl are paused waiting on me so i need it back from that same request, not 'later'"
  - by: broadcaster
    about: match
    steps:
      - watch
      - read; shows status, home.name, away.name
    says:
      - "vee: hi, broadcaster here. overlay needs to know when a match changes, then it grabs status and the home + away team names"
    sides:
      - step 1: when push
        says:
          - "vee: we have a public box, just hit it the instant smth happens, even 5s late looks bad on air"
          - "vee: ill give u an url, u poke us. realtime or bust"
      - step 1: when poll
        says:
          - "vee: its a browser source on dorm wifi, u cant reach it. itll keep asking 'anything since last time?'"
          - "vee: no server on our end sry, we gotta come fetch the diffs on a timer"
  - by: broadcaster
    about: roster spot
    holds: id
    steps:
      - read; shows lane, player.gamertag
    says:
      - "vee: lower thirds! broadcaster has a roster spot id, only that, needs lane and the player's gamertag"
    sides:
      - step 1: shows player.legal name; when one_trip
        says:
          - "vee: + the player's legal name. graphics app does exactly 1 request per card so cram it all in"
          - "vee: oh and their legal name, all in the same fetch or the card pops in half empty"
      - facts: broadcaster never reads player.legal name
        says:
          - "mox: NOT legal name. someone got doxxed, broadcasters never get a player's legal name anywhere now"
          - "mox: before u ask, a player's legal name is banned for broadcasters, permanently"
  - by: broadcaster
    about: match
    steps:
      - list; shows match number, kickoff; where broadcaster_id == me; when few
      - update; sets stream url
    says:
      - "vee: as broadcaster show me only matches im the broadcaster for, its never over 15, match number + kickoff. i pick one and paste the stream url in"
  - by: broadcaster
    about: clip
    steps:
      - list; shows title, status; search
    says:
      - "vee: need filler for the break. broadcaster searches clips by keyword (theres a zillion), sees title + status"
    sides:
      - facts: broadcaster reads clip if broadcaster_id == me
        says:
          - "mox: after the stolen content beef a broadcaster can only ever access their own clips"
          - "mox: other broadcasters' clips are fully locked btw, u get urs and thats it"
      - says:
          - "mox: from every broadcaster, its a community stash"
          - "vee: incl other channels' ones, sharing is caring"
  - by: broadcaster
    about: clip
    holds: id
    says:
      - "vee: k so broadcaster has the id of one of their clips, just the id"
    sides:
      - steps: action feature; where broadcaster_id == me
        says:
          - "vee: and features it. thats a real one-time thing, raw ones only, blasts it to the homepage"
          - "mox: featuring it is its own official button w rules, no undo"
      - facts: clip.status is a free label
        steps: update; sets status; where broadcaster_id == me
        says:
          - "vee: and sets status to whatever. its just a sticker for sorting my mess, flip it all day"
          - "mox: they edit the status, any direction, does nothing lol"
  - by: commissioner
    about: team
    holds: tag
    steps:
      - create prizes; sets amount
    says:
      - "mox: payday. commissioner has only the team's tag and makes a new prize w an amount"
    sides:
      - step 1: when retried
        says:
          - "mox: my wifi lagged last split, it resent, and GOOSE got paid 2x. resend has to = same prize"
          - "tek: real money goes out so if the request gets replayed it can only count once"
      - step 1: when no_retry_key
        says:
          - "mox: i pay by hand after so dupes dont matter, and my sheet macro cant generate a nonce or whatever. dont require one"
          - "tek: dont force some unique request token on this, mox's script cant do it and an extra row is harmless"
  - by: player
    about: strike
    steps:
      - list; shows offence, severity; when few
    says:
      - "juno: can a player see their strikes / zed: ya offence + severity. 3 and ur out so its a tiny list"
      - "zed: player should get their own strikes, max 3, w severity and offence, so they stop DMing me"
