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
      mute: showing -> muted, hides it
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
      - list teams; shows name, points; sort points descending; when few
    says:
      - "mox: standings!! viewer shows up w just a division id, gets its teams (16 max) sorted on points / mox: name + points, thats the whole table"
      - "juno: where do ppl see whos winning / mox: viewer has the division's id, nothing else, and sees its dozen-ish teams, name and points, most points on top"
    stories:
      - "mox: standings!! some rando, not logged in, has just a division's id and gets the squads in it, best score on top / mox: what theyre called + how many pts, thats the whole table. 16 per div max so just send em all"
      - "tek: league table should work w no account. u have the id of one bracket (euw prem or whatever), u see its teams ranked by what theyve earned so far, name and that tally / juno: logos? / tek: not on this one. its never more than 16 rows"
  - by: viewer
    about: match
    steps:
      - list; shows kickoff, home.name, away.name; filters kickoff range, status
    says:
      - "tek: schedule page. viewer gets announced matches, theres like 900, w kickoff + home team name + away team name / tek: filter on status, and kickoff between X and Y"
      - "juno: viewers keep asking whats on this wknd / juno: give em the (huge) announced match list w a from/to on kickoff and a status filter. rows = home name, away name, kickoff"
    stories:
      - "tek: schedule page for ppl not logged in. every fixture thats been made public, theres like 900 / tek: when it starts + what the home side and the away side are called. narrow it to upcoming/live/final etc, and to ones starting between X and Y"
      - "pip: my mum wants to know whats on this weekend n she is NOT making an account / mox: ok so she gives a from and a to for start time, can also pick like only live ones, and gets matches w start time and both teams names. hundreds of em. stream url isnt on that page"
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
        stories:
          - "mox: dataminers found the showmatch by trying numbers, so a fixture we havent revealed has to look 100% like one that doesnt exist / pip: k. otherwise a logged out rando types the fixture's number, all they got, and sees if its upcoming/live/over + where to watch"
          - "pip: no account, just a match number, u get what state its in and the twitch link / tek: should unannounced ones say 'coming soon' / mox: NO. exact same answer as a bogus number, nobody finds out theres anything there"
      - step 1: when tells_forbidden
        says:
          - "mox: unannounced should say 'ur not allowed yet', bogus number should say 'not a thing'. two diff errors, builds hype"
          - "tek: pls let the page tell locked apart from nonexistent, ppl think our links are dead"
        stories:
          - "mox: a fixture we havent revealed should say 'ur not allowed yet', a bogus number should say 'not a thing'. builds hype / pip: k. otherwise a logged out rando types the fixture's number, all they got, and sees if its upcoming/live/over + where to watch"
          - "pip: no account, just a match number, u get what state its in and the twitch link / tek: do we pretend unannounced ones dont exist / mox: nah ppl think they typod. tell em its real but locked, and keep not found for actual typos"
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
        stories:
          - "juno: trash talk wall. in finals its 50 new a sec while ur scrolling back and i dont wanna see the same line again or lose any / juno: anyone logged out w just the fixture's id reads it, what was said + the handle of who said it"
          - "tek: match chat, no login needed, from the match id: each msg and the writer's in game name / pip: numbered pages? / tek: no lol theyd slide around w all the new ones coming in. load more just picks up exactly where u were"
      - step 1: when pages
        says:
          - "juno: oldschool forum style, 'pg 9 of 41', click any number u want"
          - "pip: needs a total and jump-to-page, everyone goes 'the drama starts on 12'"
        stories:
          - "juno: trash talk wall but oldschool forum style, '9 of 41', click any number u want, total at the top / juno: anyone logged out w just the fixture's id reads it, what was said + the handle of who said it"
          - "tek: match chat, no login needed, from the match id: each msg and the writer's in game name / pip: infinite scroll? / tek: no ppl read it the day after n wanna jump straight to like screen 30 where the throw happened, and see how many msgs there were"
  - by: player
    about: match
    holds: id
    steps:
      - create shouts; sets text
    says:
      - "pip: logged in player has a match id (only that), posts a new shout. its just text"
      - "tek: how does a player talk smack / mox: new shout w some text, all they need is the id of the match"
    stories:
      - "pip: if ur logged in as someone who plays in the league and u have a fixture's id (only that) u can put a new line on its trash talk wall / pip: its just words. juno asked for gifs and mox said absolutely not"
      - "juno: how do i flame from the bench / tek: ur normal competitor account, the match id, type ur msg, it gets added to that match's chat. nothing else to fill in, it knows who u are"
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
        stories:
          - "pip: so say i (regular competitor acct) wrote smth cringe on a fixture's trash talk wall while tilted, and i have that line's id n nothing else / mox: u can nuke it. like actually gone from the db, we dont keep a copy"
          - "juno: discord lets u take back a msg, can we / mox: ya anyone who plays can erase their own shout by its id. zed wanted them just hidden so we have receipts but no, it stops existing"
      - facts: shout is permanent
        steps: action mute
        says:
          - "mox: they can mute it but shouts NEVER get deleted, we need receipts for conduct stuff"
          - "mox: goes to muted. publisher says every shout stays stored forever, not my call"
        stories:
          - "mox: nothing on the trash talk wall EVER gets erased, we need receipts for conduct stuff / pip: so if i (regular competitor acct) wrote smth cringe while tilted and have that line's id? / mox: u can silence it so it stops showing. still in the db"
          - "juno: discord lets u take back a msg, can we / mox: anyone who plays can hide their own shout by its id. erasing, no. every shout is kept forever no matter who asks, zed needs them"
  - by: player
    about: player
    steps:
      - read; shows rank, free agent; where id == me
      - update; sets rank, free agent
    says:
      - "tek: player checks their own rank + free agent flag then edits both. ez"
      - "juno: hit diamond and got kicked the same day lmao / juno: so as a player i wanna see my rank and free agent thing, and change the two of them"
    stories:
      - "tek: profile page. u log in as a competitor, it shows ur own skill tier and whether ur looking for a team, then u can change both / tek: ez. gamertag changes are a whole other thing"
      - "pip: hit diamond AND got kicked in the same night lol / pip: so as someone who plays i need to see what my own profile says for ladder level + the up-for-grabs toggle, and then fix the two of them"
  - by: captain
    about: player
    steps:
      - list; shows gamertag, rank; where free_agent == true; filters rank; search
    says:
      - "pip: our mid quit AGAIN / pip: captain needs players w free agent on, only those, its thousands. text search, rank filter, show gamertag + rank"
      - "mox: LFT board = just the players flagged free agent, loooong list. captain can search it and filter by rank, sees gamertag and rank"
    stories:
      - "pip: our mid quit AGAIN / pip: whoever runs a squad needs to see ppl who are looking for a team, only those, its thousands. type words to search, narrow to bronze/gold/diamond/master, show their handle + that tier"
      - "juno: recruiting rn = scrolling the lft channel for 3 hrs / mox: ok team leader login gets a big list of just the players flagged as unattached, w in game name and ladder level, a keyword box and a ladder level dropdown. lanes arent on there"
  - by: player
    about: team
    holds: tag
    steps:
      - create roster spots; sets lane
      - by captain; holds roster spots.id; read roster spots; shows lane, player.gamertag
      - action sign; of roster spots
    says:
      - "mox: joining goes: player knows only the team's tag, applies = new roster spot w a lane / mox: captain gets DMd just the roster spot id, sees lane + the player's gamertag, signs it"
    stories:
      - "mox: joining goes: a competitor knows only the squad's short code (like GOOS) and applies, saying which position theyd play / mox: whoever runs that squad gets DMd just the application's id, sees the position + the applicant's handle, and takes them on"
      - "juno: as team leader i get the id of someones request for a place on our roster, nothing else. i check top/jungle/mid/whatever and their in game name, then make it official / tek: and they made that request from their own player acct w just ur team's tag + the role they want. no invite code involved"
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
        stories:
          - "tek: friend sends u a clicky link w their squad's join code in it. doesnt unlock anything so who cares if it spreads, pin it wherever / tek: u open it on ur competitor acct, literally only having the code, and see what the squad's called + its emblem"
          - "pip: can i save a team's invite in my favs n look again tmrw / mox: ya the code is harmless, it goes right in the address. anyone who plays, w just that code, gets the team's name and picture. applying is a separate thing"
      - facts: team.invite code is secret
        says:
          - "mox: that code is SECRET btw. someone streamed their url bar and we got 300 trolls"
          - "mox: codes = passwords ok. keep em out of links n logs"
        stories:
          - "mox: someone streamed their url bar and we got 300 trolls, so a squad's join code is basically a password now, everywhere / tek: k so on ur competitor acct u enter the code a friend gave u, literally only that, and see what the squad's called + its emblem"
          - "pip: can invites be a link / mox: no. the codes are confidential, never in an address or a log or echoed back. anyone who plays types one in, w nothing else, and gets the team's name and picture. applying is a separate thing"
  - by: captain
    about: team
    steps:
      - update; sets logo
    says:
      - "juno: captain uploads a logo for their own team / juno: ours is a goose w a knife"
      - "pip: can a captain swap their team's logo / mox: ya, image upload"
    stories:
      - "juno: whoever runs a squad should be able to upload the emblem for their own squad, no id or anything, it knows which is theirs / juno: ours is a goose w a knife"
      - "mox: pls stop DMing me pngs / mox: new site, the team leader login sends in its own team's badge image itself and that replaces the old one. name and tag arent part of this"
  - by: captain
    about: match
    holds: id
    steps:
      - create lineups; sets side; with picks (hero, seat)
      - by referee; holds lineups.id; read lineups; shows side, team.name
      - list lineups.picks; shows hero, seat; when few
    says:
      - "mox: pregame, captain has just the match id and locks in a new lineup for their team: side + its picks (hero, seat each) as ONE submit / mox: referee gets only the lineup id, checks side and team name, then the 5 picks, hero + seat"
    stories:
      - "mox: pregame, whoever runs a squad has just the fixture's id and locks in their draft as ONE submit: blue or red + every character and which slot its in / mox: the ref gets only that draft's id, checks the colour and what the squad's called, then the 5 characters w their slots"
      - "zed: when im officiating i get a lineup's id and thats it. i look at whether theyre blue or red + the team's name, then its five selections, champ and position number / tek: team leader made it off the match id, that colour and all five (champ, position number) saved together. bans stay in the client"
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
        stories:
          - "tek: both squad leaders rescheduled at once last wk and one team showed up alone. if it changed since u opened it, ur save should get yelled at / tek: its just whoever runs a squad, w the fixture's id, moving when it starts"
          - "pip: as team leader i have the match id and wanna push the start time back an hr / juno: what if i already moved it and ur still looking at the old one / mox: then pips gets rejected n he has to look again. referee stays the same either way"
      - step 1: when never_reads
        says:
          - "tek: its via the !resched bot which is dumb as rocks, yeets the new time, cant load the match first"
          - "pip: comes from a chat command. send only, it never pulls anything from us"
        stories:
          - "tek: reschedules go thru the !resched bot which is dumb as rocks. it yeets the new time and cant load anything first / tek: it acts as whoever runs the squad, has the fixture's id and thats it, and moves when it starts"
          - "pip: as team leader i have the match id and wanna push the start time back an hr / juno: shouldnt it check nobody else moved it / pip: we agree it in DMs first, and my phone shortcut can only send, it never sees the match. referee stays the same either way"
  - by: commissioner
    about: match
    steps:
      - list; shows match number, kickoff; where status == 'upcoming'
      - list referee; shows nickname; when few
      - update; sets referee
      - by referee; holds id; action start
    says:
      - "mox: me (commissioner) on mondays: go thru upcoming matches only, hundreds, match number + kickoff. pick one, pick from our 12 referees by nickname, set them on it / mox: that referee gets pinged just the match id and starts it on the night"
    stories:
      - "mox: me, running the league, on mondays: go thru only the fixtures that havent begun, hundreds, w their number + when they start. pick one, look at our 12 refs by what they go by, put one on it / mox: that ref gets pinged just the fixture's id and sets it live on the night"
      - "zed: i officiate, all i get is a match id, and i hit go when both teams are in / mox: ya bc earlier i (league boss) went down the huge list of upcoming ones only, match number and start time, chose that one, then chose u from the dozen officials by handle and assigned u. broadcaster gets sorted separately"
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
        stories:
          - "zed: half a series shows the wrong winner and chat riots, so if round 3 errors dont save ANY / zed: this is me as ref after a bo5, fixture id only, entering up to 5 new rounds. each is which arena + frags for the home side + frags for the away side"
          - "tek: whoever officiated has the match id and sends in the series' games together: map played, how many the hosts killed, how many the visitors killed / mox: the whole set lands or nothing does, i am not untangling 2 of 5 again. replays are separate"
      - step 1: when one_by_one
        says:
          - "zed: if i fatfinger one just keep the others n tell me which one flopped"
          - "mox: each game saves or fails by itself, ref sees a result per game"
        stories:
          - "zed: if i fatfinger one just keep the others n tell me which flopped / zed: this is me as ref after a bo5, fixture id only, entering up to 5 new rounds. each is which arena + frags for the home side + frags for the away side"
          - "tek: whoever officiated has the match id and sends in the series' games: map played, how many the hosts killed, how many the visitors killed / mox: the google form binned all 5 over one typo, never again. good ones stick, u get a result for each. replays are separate"
  - by: referee
    about: match
    holds: match number
    steps:
      - action finalize; when tells_conflict
    says:
      - "zed: referee finalizes a match off the match number alone / zed: and 'error' is useless, i need 'no match has that number' vs 'it isnt live' as separate things"
    stories:
      - "zed: when its over the ref wraps up the fixture, result official, off its number alone / zed: and 'error' is useless. i need 'nothing has that number' vs 'that one isnt being played rn' as separate things"
      - "zed: spent 10 min retyping a match number last night and it turns out it was right, the match just hadnt been started / tek: ok so those two fails will look different. this is whoever officiates marking it as finished, w only that number. kills get entered elsewhere"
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
        stories:
          - "mox: sick of the conspiracy threads. from now on no fixture gets annulled without saying why, whoever does it / zed: fine. so servers explode, im the ref, all i have is its id, i type why and scrap it"
          - "zed: ddos again. whoever officiates needs to throw a match out so it doesnt count, from its id / mox: w an explanation attached. mandatory, every time, even for me. the rematch we sort out in here"
      - says:
          - "zed: dont make me write an essay, 1 click, no why"
          - "mox: we dont collect a reason for those, its always the servers"
        stories:
          - "zed: servers exploded, im the ref, all i have is the fixture's id and i need to annul it / zed: dont make me write an essay while 10 ppl scream at me. 1 click, nothing to type"
          - "mox: thought abt making officials explain when they throw a match out but its always just 'ddos' so no box / mox: whoever officiates takes the match id and scraps it so it doesnt count. the rematch we sort out in here"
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
    stories:
      - "pip: THEY HAD A SMURF / mox: ok so whoever runs ur squad, w just the fixture's id, files a complaint saying what u allege. the ref is handed only the complaint's id, reads the allegation + what ur squad's called, writes down the decision, then finds in ur favour"
      - "zed: when i officiate a dispute i get its id, nothing else. i read what theyre accusing ppl of and the name of the team that raised it, type my verdict on it, then mark it as won / tek: and the team leader raised it off the match id w that accusation. deliberation isnt part of this flow"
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
        stories:
          - "mox: transparency arc. ONE page for complaints abt a fixture, same for whoever runs the squad and for the ref / mox: either of them types the complaint's reference, neither has anything else, and sees where it stands + the written decision"
          - "tek: im not building two of these. team leader or match official, u put in a protest's case number, only that, and get the identical thing: pending/upheld/dismissed and the verdict text / zed: fine, my deliberation isnt on it anyway"
      - steps:
          - read; shows status, ruling
          - by referee; holds case number; read; shows ruling, deliberation
        says:
          - "zed: cap sees status + ruling. ref sees ruling + deliberation, which caps can NOT see, i say things in there"
          - "mox: ruling and deliberation for the ref, ruling and status for the cap. deliberation leaking = league over"
        stories:
          - "zed: i say things in my private working notes that squad leaders can NOT see / mox: ok so from just a complaint's reference, whoever runs the squad gets where it stands + the written decision. the ref, from the same reference, gets the decision + those notes"
          - "tek: match official puts in a protest's case number, only that, and gets the verdict text and the staff-only reasoning behind it. team leader puts in the same number and gets pending/upheld/dismissed and the verdict text / pip: can we get the reasoning too / mox: lol no"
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
        stories:
          - "tek: the detector takes like 40 min so itll just say queued and u peek at it after / zed: k. so sus flicks, im the ref, i have only the fixture's id, i upload the demo file as a new entry on it, and go back to that for how likely it is they hacked"
          - "zed: whoever officiates adds a replay to the match by the match id, sending the footage, and wants the anticheat's rating / tek: that runs overnight on my pc. upload gets accepted, u open the replay next day for the rating. strikes are a whole other convo"
      - step 1: when at_once
        says:
          - "tek: check is instant, score should be right in the upload response"
          - "zed: 10 ppl are paused waiting on me so i need it back from that same request, not 'later'"
        stories:
          - "tek: new detector is instant so the result is right in the answer to the upload / zed: k. so sus flicks, im the ref, i have only the fixture's id, i upload the demo file as a new entry on it, and see how likely it is they hacked"
          - "zed: whoever officiates adds a replay to the match by the match id, sending the footage. both teams are sat waiting so i need the anticheat's rating back from that same send, not 'check again tmrw' like last split / tek: doable. strikes are a whole other convo"
  - by: broadcaster
    about: match
    steps:
      - watch; for changed
      - read; shows status, home.name, away.name
    says:
      - "vee: hi, broadcaster here. overlay needs to know when a match changes, then it grabs status and the home + away team names"
    sides:
      - step 1: when push
        says:
          - "vee: we have a public box, just hit it the instant smth happens, even 5s late looks bad on air"
          - "vee: ill give u an url, u poke us. realtime or bust"
        stories:
          - "vee: hi, i stream ur games. even 5s late looks bad on air and we have a public box, so just hit it the instant any fixture changes / vee: then the overlay grabs whether its upcoming/live/over and what the home + away squads are called"
          - "vee: the casting crew's scoreboard needs to hear abt every match update, then it looks that match up for its state and both teams names / tek: u gonna spam me w requests? / vee: no i give u our address once and u call us. kills we read off the screen"
      - step 1: when poll
        says:
          - "vee: its a browser source on dorm wifi, u cant reach it. itll keep asking 'anything since last time?'"
          - "vee: no server on our end sry, we gotta come fetch the diffs on a timer"
        stories:
          - "vee: hi, i stream ur games. my overlay is a browser source on dorm wifi, u cant reach it, so itll keep asking which fixtures changed since last time / vee: then it grabs whether each is upcoming/live/over and what the home + away squads are called"
          - "vee: the casting crew's scoreboard needs to hear abt every match update, then it looks that match up for its state and both teams names / tek: i could call ur server / vee: what server. itll check in every 10s for whats new. kills we read off the screen"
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
        stories:
          - "vee: lower thirds! i run the stream and my graphics app does exactly 1 request per card so cram it all in / vee: it has the id of someones place on a squad, only that, and needs the position they play, their handle and their real name"
          - "vee: casting crew's intro card, from a roster spot id: top/jungle/etc, the person's in game name, and the name on their passport / tek: can u do a 2nd fetch for the person / vee: nope the template gets one shot. dont need rank"
      - facts: broadcaster never reads player.legal name
        says:
          - "mox: NOT legal name. someone got doxxed, broadcasters never get a player's legal name anywhere now"
          - "mox: before u ask, a player's legal name is banned for broadcasters, permanently"
        stories:
          - "mox: someone got doxxed so ppl who stream our games never get a competitor's real name now, anywhere / vee: fair. so for lower thirds i have the id of someones place on a squad, only that, and need the position they play + their handle"
          - "vee: casting crew's intro card, from a roster spot id: top/jungle/etc and the person's in game name. last split we had passport names too / mox: ya thats over, half of them are 16. casters are locked out of players real names on the whole site"
  - by: broadcaster
    about: match
    steps:
      - list; shows match number, kickoff; where broadcaster_id == me; when few
      - update; sets stream url
    says:
      - "vee: as broadcaster show me only matches im the broadcaster for, its never over 15, match number + kickoff. i pick one and paste the stream url in"
    stories:
      - "vee: i stream for u, show me only the fixtures im down to cover, its never over 15. their number + when they start / vee: i pick one and paste in the link where ppl can watch"
      - "mox: casters keep DMing me twitch links 2 min before go / mox: so a caster login gets just the matches assigned to them, a dozen tops, w match number and start time, chooses one and sets the watch address on it themselves. lobby name has nothing to do w this"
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
        stories:
          - "mox: after the stolen content beef, ppl who stream for us can only ever get at highlights that are their own, anywhere on the site / vee: fine ive got a zillion. i need break filler so let me search by keyword and see what each is called + if its raw or been showcased"
          - "vee: caster login, type 'pentakill', get matching clips (thousands) w caption and what state theyre in / tek: everyones? / mox: no. another channel's clips are off limits to a caster, in search or any other way. the shared drive era is over"
      - says:
          - "mox: from every broadcaster, its a community stash"
          - "vee: incl other channels' ones, sharing is caring"
        stories:
          - "mox: highlights are a community stash, anyone who streams for us gets everybodys / vee: good bc i need break filler. theres a zillion so let me search by keyword and see what each is called + if its raw or been showcased"
          - "vee: caster login, type 'pentakill', get matching clips (thousands) w caption and what state theyre in / tek: just urs? someone wanted that after the content beef / mox: that got voted down, its every channel's"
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
        stories:
          - "vee: k so i stream for u and have the id of one of my own highlights, just the id / vee: i wanna showcase it. thats a real one-time thing, raw ones only, blasts it to the homepage and theres no undo"
          - "mox: promoting a clip to the front page is an actual event ppl get pinged for, not a toggle. happens once / mox: the caster who owns it does it from its id. title stays whatever it was"
      - facts: clip.status is a free label
        steps: update; sets status; where broadcaster_id == me
        says:
          - "vee: and sets status to whatever. its just a sticker for sorting my mess, flip it all day"
          - "mox: they edit the status, any direction, does nothing lol"
        stories:
          - "vee: k so i stream for u and have the id of one of my own highlights, just the id / vee: the raw/featured thing is only a sticker for sorting my mess, i set it to whichever and flip it all day"
          - "tek: is promoting a clip like a one way event / mox: nah nothing happens, its a label. the caster who owns it takes its id and edits what state its in, any value, back n forth. title stays whatever it was"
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
        stories:
          - "mox: my wifi lagged last split, it resent, and GOOSE got paid 2x. a resend has to be the same payout / mox: this is me running the league, w only a squad's short code, awarding them new winnings and saying how much"
          - "tek: payday = league boss has just the team's tag and adds a cash award for it w the sum / mox: and when it spins and i mash the button, thats still ONE award pls. points are separate, dont touch those"
      - step 1: when no_retry_key
        says:
          - "mox: i pay by hand after so dupes dont matter, and my sheet macro cant generate a nonce or whatever. dont require one"
          - "tek: dont force some unique request token on this, mox's script cant do it and an extra row is harmless"
        stories:
          - "mox: my sheet macro cant make up a one-off token or whatever so dont ask for one. i pay by hand after, id notice a double / mox: this is me running the league, w only a squad's short code, awarding them new winnings and saying how much"
          - "tek: payday = league boss has just the team's tag and adds a cash award for it w the sum. want me to make u label each attempt so resends get caught? / mox: my macro cant do that, it has to work without. its only a ledger, no money moves"
  - by: player
    about: strike
    steps:
      - list; shows offence, severity; when few
    says:
      - "juno: can a player see their strikes / zed: ya offence + severity. 3 and ur out so its a tiny list"
      - "zed: player should get their own strikes, max 3, w severity and offence, so they stop DMing me"
    stories:
      - "juno: can someone who plays see the black marks against them / zed: ya their own. what they did + whether it was minor or major. 3 and ur out so its a tiny list"
      - "pip: how close am i to a ban lol / mox: log in w ur competitor acct and ur warnings are all on one screen, nobody ever has more than 3. each says what it was for and how serious. who reported u isnt on there so dont ask"
