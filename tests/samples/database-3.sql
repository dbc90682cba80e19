BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE devices (
	device TEXT NOT NULL, 
	player TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	added_at DOUBLE NOT NULL, 
	chosen_at DOUBLE NOT NULL, 
	subscription TEXT, 
	PRIMARY KEY (device, player), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "devices" VALUES('77666cc4d0d385b31bbb7538de66c914ede77420b00505bf7125efc77fd8431c','hxXarfHp7XoD5VghQcZB','',1.79873732244520807268e+09,0.0,NULL);
INSERT INTO "devices" VALUES('77666cc4d0d385b31bbb7538de66c914ede77420b00505bf7125efc77fd8431c','UJoY3DwZXYpgWd8UFpex','',1.79873732250472021104e+09,0.0,NULL);
CREATE TABLE editions (
	digest TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "editions" VALUES('213c3ee20a2cf02c70b0452c044a8ade66ffb7a2eb230f49c07c91ca3e7b63c9','{"format": 1, "game": "burger", "name": "house", "board": {"grid": "START      START  bun  patty  lettuce  ketchup  mustard  cheese  STOP  STOP\nSTART      .      .    .      .        .        .        .       .     STOP\nfries      .      .    .      .        .        .        .       .     cola\nchicken    .      .    .      .        .        .        .       .     light-cola\nice-cream  .      .    .      .        .        .        .       .     coffee\n-          -      -    TILL   TILL     TILL     TILL     -       -     -\n", "start_exit": "B2", "stop_exit": "B9"}, "menu": {"hamburger": {"price": 1300, "needs": ["bun", "patty", "lettuce", "ketchup", "mustard"]}, "cheeseburger": {"price": 900, "needs": ["bun", "patty", "cheese"]}, "double-burger": {"price": 950, "needs": ["bun", "patty", "patty"]}, "chicken-burger": {"price": 900, "needs": ["bun", "chicken", "lettuce"]}, "salad": {"price": 650, "needs": ["lettuce", "cheese"]}, "dressed-fries": {"price": 700, "needs": ["fries", "ketchup"]}, "nuggets": {"price": 550, "needs": ["chicken"]}, "fries": {"price": 450, "needs": ["fries"]}, "ice-cream": {"price": 500, "needs": ["ice-cream"]}, "cola": {"price": 450, "needs": ["cola"]}, "light-cola": {"price": 450, "needs": ["light-cola"]}, "coffee": {"price": 550, "needs": ["coffee"]}}, "guests": {"g01": ["coffee"], "g02": ["ice-cream"], "g03": ["cola"], "g04": ["fries"], "g05": ["light-cola"], "g06": ["coffee"], "g07": ["coffee", "ice-cream"], "g08": ["fries"], "g09": ["nuggets"], "g10": ["salad"], "g11": ["dressed-fries"], "g12": ["coffee"], "g13": ["fries"], "g14": ["ice-cream"], "g15": ["nuggets"], "g16": ["cola", "light-cola"], "g17": ["chicken-burger"], "g18": ["coffee"], "g19": ["coffee"], "g20": ["nuggets"], "g21": ["light-cola"], "g22": ["nuggets"], "g23": ["chicken-burger"], "g24": ["fries"], "g25": ["nuggets"], "g26": ["coffee"], "g27": ["cheeseburger"], "g28": ["double-burger"], "g29": ["chicken-burger"], "g30": ["cola"], "g31": ["nuggets"], "g32": ["fries"], "g33": ["cheeseburger"], "g34": ["coffee"], "g35": ["hamburger"], "g36": ["hamburger"], "g37": ["ice-cream"], "g38": ["double-burger"], "g39": ["nuggets"], "g40": ["light-cola"], "g41": ["coffee"], "g42": ["fries"], "g43": ["nuggets"], "g44": ["cola"], "g45": ["cheeseburger"], "g46": ["ice-cream"], "g47": ["coffee"], "g48": ["nuggets"]}, "print": {"singles": 6, "doubles": 3, "ingredients": {"bun": {"doubles": 6}, "patty": {"doubles": 6}, "chicken": {"doubles": 6}, "lettuce": {"doubles": 6}}}}');
INSERT INTO "editions" VALUES('b8096451ebe190dc69fd95766abef8ddbf182939df6f3ab4aba7bfc8965eb6a2','{"format": 1, "game": "goals", "name": "reference", "board": {"columns": [["purchase", "attack", "youth", "income", "transfer", "teamwork"], ["defence", "auction", "match", "chance", "speed", "bank"], ["tv", "camp", "match", "stadium", "purchase", "chance"], ["joker", "speed", "transfer", "income", "defence", "youth"], ["attack", "contract", "teamwork", "match", "auction", "tv"], ["match", "stadium", "chance", "camp", "sale", "purchase"], ["bank", "defence", "income", "youth", "match", "speed"], ["transfer", "chance", "attack", "tv", "joker", "contract"], ["camp", "match", "auction", "income", "stadium", "teamwork"], ["youth", "purchase", "speed", "chance", "defence", "match"], ["sale", "tv", "match", "attack", "contract", "transfer"], ["stadium", "joker", "camp", "match", "income", "bank"]], "victory": [10000, 11000, 12000, 13000, 14000, 15000, 16000, 17000, 18000, 19000, 20000, 25000]}, "loans": {"instalment_percent": 10}, "team": {"start_level": 2, "top_level": 6, "level_price": 5000}, "fields": {"income": {"amount": 6000}, "tv": {"base": 4000, "per_star": 1000}, "stadium": {"price": 8000, "top_level": 3, "base": 4000, "per_level": 3000, "payday_per_level": 3000}, "youth": {"fee": 2000}, "market": {"size": 4, "opening_bid_percent": 50, "sale_percent": 80}}, "contracts": [{"bonus": 4000, "conditions": [{"stat": "stars", "at_least": 2}, {"stat": "victory", "at_least": 1}]}, {"bonus": 9000, "conditions": [{"stat": "stars", "at_least": 3}, {"stat": "victory", "at_least": 3}, {"stat": "stadium", "at_least": 1}]}], "pitch": {"golden_goal_steps": 10, "sudden_death_pairs": 10, "centre": ["c1", "c2"], "dark": {"attacks": ["c1", "d1", "d2", "e1", "e2"], "shoots_from": ["e1", "e2"]}, "light": {"attacks": ["a1", "a2", "b1", "b2", "c2"], "shoots_from": ["a1", "a2"]}, "solid": [["a1", "b1"], ["b1", "c1"], ["c1", "d1"], ["d1", "e1"], ["a2", "b2"], ["b2", "c2"], ["c2", "d2"], ["d2", "e2"], ["a1", "a2"], ["c1", "c2"], ["e1", "e2"], ["dark-goal", "a1"], ["dark-goal", "a2"], ["light-goal", "e1"], ["light-goal", "e2"]], "dotted": [["a1", "b2"], ["a2", "b1"], ["b1", "d2"], ["b2", "d1"], ["d1", "e2"], ["d2", "e1"], ["dark-goal", "c1"], ["light-goal", "c2"]], "double": [["a1", "c1"], ["c1", "e1"], ["a2", "c2"], ["c2", "e2"]]}, "stars": {"gk1": {"role": "keeper", "value": 1, "stamina": 1, "price": 10000, "wage": 1000}, "gk2": {"role": "keeper", "value": 2, "stamina": 0, "price": 10000, "wage": 1000}, "gk3": {"role": "keeper", "value": 2, "stamina": 1, "price": 13000, "wage": 2000}, "gk4": {"role": "keeper", "value": 3, "stamina": 0, "price": 13000, "wage": 2000}, "gk5": {"role": "keeper", "value": 3, "stamina": 1, "price": 16000, "wage": 2000}, "gk6": {"role": "keeper", "value": 2, "stamina": 2, "price": 16000, "wage": 2000}, "df1": {"role": "defender", "value": 1, "stamina": 1, "price": 8000, "wage": 1000}, "df2": {"role": "defender", "value": 2, "stamina": 0, "price": 8000, "wage": 1000}, "df3": {"role": "defender", "value": 2, "stamina": 0, "price": 8000, "wage": 1000}, "df4": {"role": "defender", "value": 1, "stamina": 2, "price": 11000, "wage": 2000}, "df5": {"role": "defender", "value": 2, "stamina": 1, "price": 11000, "wage": 2000}, "df6": {"role": "defender", "value": 2, "stamina": 1, "price": 11000, "wage": 2000}, "df7": {"role": "defender", "value": 3, "stamina": 0, "price": 11000, "wage": 2000}, "df8": {"role": "defender", "value": 3, "stamina": 0, "price": 11000, "wage": 2000}, "df9": {"role": "defender", "value": 1, "stamina": 3, "price": 14000, "wage": 2000}, "df10": {"role": "defender", "value": 2, "stamina": 2, "price": 14000, "wage": 2000}, "df11": {"role": "defender", "value": 3, "stamina": 1, "price": 14000, "wage": 2000}, "df12": {"role": "defender", "value": 4, "stamina": 0, "price": 14000, "wage": 2000}, "df13": {"role": "defender", "value": 3, "stamina": 2, "price": 17000, "wage": 3000}, "df14": {"role": "defender", "value": 4, "stamina": 1, "price": 17000, "wage": 3000}, "df15": {"role": "defender", "value": 5, "stamina": 0, "price": 17000, "wage": 3000}, "df16": {"role": "defender", "value": 6, "stamina": 0, "price": 22000, "wage": 4000}, "fw1": {"role": "attacker", "value": 1, "stamina": 1, "price": 8000, "wage": 1000}, "fw2": {"role": "attacker", "value": 2, "stamina": 0, "price": 8000, "wage": 1000}, "fw3": {"role": "attacker", "value": 2, "stamina": 0, "price": 8000, "wage": 1000}, "fw4": {"role": "attacker", "value": 1, "stamina": 2, "price": 11000, "wage": 2000}, "fw5": {"role": "attacker", "value": 2, "stamina": 1, "price": 11000, "wage": 2000}, "fw6": {"role": "attacker", "value": 2, "stamina": 1, "price": 11000, "wage": 2000}, "fw7": {"role": "attacker", "value": 3, "stamina": 0, "price": 11000, "wage": 2000}, "fw8": {"role": "attacker", "value": 3, "stamina": 0, "price": 11000, "wage": 2000}, "fw9": {"role": "attacker", "value": 1, "stamina": 3, "price": 14000, "wage": 2000}, "fw10": {"role": "attacker", "value": 2, "stamina": 2, "price": 14000, "wage": 2000}, "fw11": {"role": "attacker", "value": 3, "stamina": 1, "price": 14000, "wage": 2000}, "fw12": {"role": "attacker", "value": 4, "stamina": 0, "price": 14000, "wage": 2000}, "fw13": {"role": "attacker", "value": 3, "stamina": 2, "price": 17000, "wage": 3000}, "fw14": {"role": "attacker", "value": 4, "stamina": 1, "price": 17000, "wage": 3000}, "fw15": {"role": "attacker", "value": 5, "stamina": 0, "price": 17000, "wage": 3000}, "fw16": {"role": "attacker", "value": 6, "stamina": 0, "price": 22000, "wage": 4000}}, "youths": {"yo1": {"role": "keeper", "value": 1, "stamina": 0, "price": 3000, "wage": 0}, "yo2": {"role": "keeper", "value": 1, "stamina": 0, "price": 3000, "wage": 0}, "yo3": {"role": "defender", "value": 1, "stamina": 0, "price": 3000, "wage": 0}, "yo4": {"role": "defender", "value": 1, "stamina": 0, "price": 3000, "wage": 0}, "yo5": {"role": "defender", "value": 1, "stamina": 0, "price": 3000, "wage": 0}, "yo6": {"role": "defender", "value": 1, "stamina": 1, "price": 5000, "wage": 1000}, "yo7": {"role": "defender", "value": 2, "stamina": 0, "price": 5000, "wage": 1000}, "yo8": {"role": "attacker", "value": 1, "stamina": 0, "price": 3000, "wage": 0}, "yo9": {"role": "attacker", "value": 1, "stamina": 0, "price": 3000, "wage": 0}, "yo10": {"role": "attacker", "value": 1, "stamina": 0, "price": 3000, "wage": 0}, "yo11": {"role": "attacker", "value": 1, "stamina": 1, "price": 5000, "wage": 1000}, "yo12": {"role": "attacker", "value": 2, "stamina": 0, "price": 5000, "wage": 1000}}, "missions": {"tycoon": [{"stat": "cash", "most": true}, {"stat": "cash", "at_least": 50000}], "thrifty": [{"stat": "notes", "at_most": 20000}, {"stat": "stars", "at_least": 3}], "all-stars": [{"stat": "stars", "most": true}, {"stat": "stars", "at_least": 5}], "strike-force": [{"stat": "attackers", "most": true}, {"stat": "attackers", "at_least": 3}], "back-line": [{"stat": "defenders", "most": true}, {"stat": "defenders", "at_least": 3}], "total-football": [{"stat": "attack", "most": true}, {"stat": "attack", "at_least": 3}], "iron-defence": [{"stat": "defence", "most": true}, {"stat": "defence", "at_least": 3}], "arena": [{"stat": "stadium", "most": true}, {"stat": "stadium", "at_least": 2}], "academy": [{"stat": "youths", "most": true}, {"stat": "youths", "at_least": 2}], "sponsor": [{"stat": "contract", "at_least": 2}], "one-touch": [{"stat": "teamwork", "most": true}, {"stat": "teamwork", "at_least": 6}], "sprinters": [{"stat": "speed", "most": true}, {"stat": "speed", "at_least": 6}]}, "chance": {"c01": {"cash": 15000}, "c02": {"cash": 10000}, "c03": {"cash": 10000}, "c04": {"cash": 8000}, "c05": {"cash": 5000}, "c06": {"cash": 5000}, "c07": {"cash": -3000}, "c08": {"cash": -5000}, "c09": {"cash": -8000}, "c10": {"attack": 1}, "c11": {"attack": 2}, "c12": {"defence": 1}, "c13": {"defence": 2}, "c14": {"attack": 1, "defence": 1}, "c15": {"attack": -1}, "c16": {"defence": -1}, "c17": {"teamwork": 3}, "c18": {"speed": 3}, "c19": {"teamwork": 2, "speed": 2}, "c20": {"speed": -2}, "c21": {"notes": -10000}, "c22": {"notes": -20000}, "c23": {"goal_cards": 1}, "c24": {"cash": -2000, "goal_cards": 1}}}');
CREATE TABLE facts (
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "facts" VALUES('up-at','1798737324.7848902');
CREATE TABLE log (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	maker TEXT NOT NULL, 
	seat INTEGER, 
	move TEXT, 
	keeps INTEGER, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "log" VALUES('a-rated-diner',1,'chance',NULL,'deal g41',NULL);
INSERT INTO "log" VALUES('a-rated-diner',2,'chance',NULL,'deal g36',NULL);
INSERT INTO "log" VALUES('a-rated-diner',3,'chance',NULL,'deal g20',NULL);
INSERT INTO "log" VALUES('a-rated-diner',4,'chance',NULL,'deal g12',NULL);
INSERT INTO "log" VALUES('a-rated-diner',5,'chance',NULL,'deal g25',NULL);
INSERT INTO "log" VALUES('a-rated-diner',6,'chance',NULL,'deal g19',NULL);
INSERT INTO "log" VALUES('a-rated-diner',7,'chance',NULL,'deal g38',NULL);
INSERT INTO "log" VALUES('a-rated-diner',8,'chance',NULL,'deal g14',NULL);
INSERT INTO "log" VALUES('a-rated-diner',9,'chance',NULL,'deal g24',NULL);
INSERT INTO "log" VALUES('a-rated-diner',10,'chance',NULL,'deal g29',NULL);
INSERT INTO "log" VALUES('a-rated-diner',11,'chance',NULL,'deal g45',NULL);
INSERT INTO "log" VALUES('a-rated-diner',12,'chance',NULL,'deal g23',NULL);
INSERT INTO "log" VALUES('a-rated-diner',13,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',14,'person',0,'move B3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',15,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',16,'bot',1,'move C5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',17,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',18,'person',0,'call 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',19,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',20,'bot',1,'move C7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',21,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',22,'person',0,'move B9',NULL);
INSERT INTO "log" VALUES('a-rated-diner',23,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',24,'bot',1,'move E9',NULL);
INSERT INTO "log" VALUES('a-rated-diner',25,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',26,'person',0,'move E9',NULL);
INSERT INTO "log" VALUES('a-rated-diner',27,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-rated-diner',28,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',29,'bot',1,'move C9',NULL);
INSERT INTO "log" VALUES('a-rated-diner',30,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',31,'person',0,'move C9',NULL);
INSERT INTO "log" VALUES('a-rated-diner',32,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-rated-diner',33,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',34,'bot',1,'move E10',NULL);
INSERT INTO "log" VALUES('a-rated-diner',35,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',36,'person',0,'move E9',NULL);
INSERT INTO "log" VALUES('a-rated-diner',37,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',38,'bot',1,'move D6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',39,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',40,'person',0,'move E10',NULL);
INSERT INTO "log" VALUES('a-rated-diner',41,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',42,'bot',1,'move D5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',43,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',44,'person',0,'move E7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',45,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',46,'bot',1,'move E4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',47,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',48,'person',0,'move D4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',49,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',50,'bot',1,'move C4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',51,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',52,'person',0,'move E4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',53,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',54,'bot',1,'move E4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',55,'bot',1,'steal 0 coffee',NULL);
INSERT INTO "log" VALUES('a-rated-diner',56,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',57,'person',0,'move E6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',58,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',59,'bot',1,'move F4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',60,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',61,'person',0,'call 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',62,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',63,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',64,'person',0,'move D2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',65,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',66,'bot',1,'call 7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',67,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',68,'person',0,'move D1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',69,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',70,'bot',1,'move E7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',71,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',72,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',73,'bot',1,'move F7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',74,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',75,'person',0,'move F4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',76,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',77,'bot',1,'move D7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',78,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',79,'person',0,'move D4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',80,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',81,'bot',1,'call 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',82,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',83,'person',0,'move C3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',84,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',85,'bot',1,'move C4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',86,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',87,'person',0,'move C1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',88,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',89,'bot',1,'move C2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',90,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',91,'person',0,'move E4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',92,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',93,'bot',1,'move C1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',94,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',95,'person',0,'move F4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',96,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',97,'bot',1,'move D2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',98,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',99,'person',0,'move D2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',100,'person',0,'steal 1 fries',NULL);
INSERT INTO "log" VALUES('a-rated-diner',101,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',102,'bot',1,'call 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',103,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',104,'person',0,'move D1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',105,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',106,'bot',1,'move B2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',107,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',108,'person',0,'move D6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',109,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',110,'bot',1,'move D2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',111,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',112,'person',0,'move E6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',113,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',114,'bot',1,'move B2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',115,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',116,'person',0,'move C6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',117,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',118,'bot',1,'move D2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',119,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',120,'person',0,'move E6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',121,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',122,'bot',1,'move D1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',123,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',124,'person',0,'move C6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',125,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',126,'bot',1,'move D4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',127,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',128,'person',0,'move E6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',129,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',130,'bot',1,'move D6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',131,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',132,'person',0,'move D5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',133,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',134,'bot',1,'move F6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',135,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',136,'person',0,'call 7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',137,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',138,'bot',1,'move E3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',139,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',140,'person',0,'move D2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',141,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',142,'bot',1,'move E2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',143,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',144,'person',0,'move E2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',145,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-rated-diner',146,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',147,'bot',1,'move C2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',148,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',149,'person',0,'move C2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',150,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-rated-diner',151,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',152,'bot',1,'move E2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',153,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',154,'person',0,'move E2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',155,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-rated-diner',156,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',157,'bot',1,'move C2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',158,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',159,'person',0,'move C2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',160,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-rated-diner',161,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',162,'bot',1,'move E1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',163,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',164,'person',0,'move E1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',165,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',166,'bot',1,'move E3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',167,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',168,'person',0,'move D5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',169,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',170,'bot',1,'move E7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',171,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',172,'person',0,'move D7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',173,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',174,'bot',1,'move C7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',175,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',176,'person',0,'move F7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',177,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',178,'bot',1,'call 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',179,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',180,'person',0,'move C7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',181,'person',0,'steal 1 ice-cream',NULL);
INSERT INTO "log" VALUES('a-rated-diner',182,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',183,'bot',1,'move B4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',184,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',185,'person',0,'move A5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',186,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',187,'bot',1,'move A3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',188,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',189,'person',0,'move B3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',190,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',191,'bot',1,'steal 0 chicken',NULL);
INSERT INTO "log" VALUES('a-rated-diner',192,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',193,'person',0,'move D1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',194,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',195,'bot',1,'move A5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',196,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',197,'person',0,'move B3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',198,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',199,'bot',1,'move E7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',200,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',201,'person',0,'call 7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',202,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',203,'bot',1,'move F7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',204,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',205,'person',0,'move A3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',206,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',207,'bot',1,'move D7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',208,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',209,'person',0,'move B3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',210,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',211,'bot',1,'move B7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',212,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',213,'person',0,'move B4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',214,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',215,'bot',1,'move B6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',216,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',217,'person',0,'move A4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',218,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',219,'bot',1,'move A4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',220,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',221,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',222,'bot',1,'move B3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',223,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',224,'person',0,'move B2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',225,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',226,'bot',1,'move A4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',227,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',228,'person',0,'move A4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',229,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',230,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',231,'person',0,'move C6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',232,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',233,'bot',1,'move A3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',234,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',235,'person',0,'move E6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',236,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',237,'bot',1,'move B5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',238,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',239,'person',0,'move F6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',240,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',241,'bot',1,'move A8',NULL);
INSERT INTO "log" VALUES('a-rated-diner',242,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',243,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',244,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',245,'person',0,'move A4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',246,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',247,'bot',1,'call 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',248,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',249,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',250,'bot',1,'move B6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',251,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',252,'person',0,'move A8',NULL);
INSERT INTO "log" VALUES('a-rated-diner',253,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',254,'bot',1,'move F6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',255,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',256,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',257,'bot',1,'move C6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',258,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',259,'person',0,'call 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',260,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',261,'bot',1,'move A6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',262,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',263,'person',0,'move A7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',264,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',265,'bot',1,'move B3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',266,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',267,'person',0,'move B5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',268,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',269,'bot',1,'move B5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',270,'bot',1,'steal 0 mustard',NULL);
INSERT INTO "log" VALUES('a-rated-diner',271,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',272,'person',0,'move A6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',273,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',274,'bot',1,'move A5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',275,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',276,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',277,'bot',1,'move B2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',278,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',279,'person',0,'move A7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',280,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',281,'bot',1,'move B3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',282,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',283,'person',0,'move B3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',284,'person',0,'steal 1 mustard',NULL);
INSERT INTO "log" VALUES('a-rated-diner',285,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',286,'bot',1,'move B7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',287,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',288,'person',0,'move B5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',289,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',290,'bot',1,'move B5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',291,'bot',1,'steal 0 mustard',NULL);
INSERT INTO "log" VALUES('a-rated-diner',292,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',293,'person',0,'move A3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',294,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',295,'bot',1,'move B3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',296,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',297,'person',0,'steal 1 patty',NULL);
INSERT INTO "log" VALUES('a-rated-diner',298,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',299,'bot',1,'move A3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',300,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',301,'person',0,'move F5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',302,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',303,'bot',1,'move B5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',304,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',305,'person',0,'move E6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',306,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',307,'bot',1,'call 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',308,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',309,'person',0,'move E9',NULL);
INSERT INTO "log" VALUES('a-rated-diner',310,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',311,'bot',1,'move B7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',312,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',313,'person',0,'move E10',NULL);
INSERT INTO "log" VALUES('a-rated-diner',314,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',315,'bot',1,'move C9',NULL);
INSERT INTO "log" VALUES('a-rated-diner',316,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',317,'person',0,'move E6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',318,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',319,'bot',1,'move E9',NULL);
INSERT INTO "log" VALUES('a-rated-diner',320,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',321,'person',0,'move F5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',322,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',323,'bot',1,'call 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',324,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',325,'person',0,'move B3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',326,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',327,'bot',1,'move D8',NULL);
INSERT INTO "log" VALUES('a-rated-diner',328,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',329,'person',0,'move B5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',330,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',331,'bot',1,'move D7',NULL);
INSERT INTO "log" VALUES('a-rated-diner',332,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',333,'person',0,'move A5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',334,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',335,'bot',1,'move D4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',336,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-rated-diner',337,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',338,'bot',1,'move D2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',339,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',340,'person',0,'move B3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',341,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',342,'bot',1,'move B2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',343,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',344,'person',0,'move A3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',345,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',346,'bot',1,'move D2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',347,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-rated-diner',348,'person',0,'move B5',NULL);
INSERT INTO "log" VALUES('a-rated-diner',349,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-rated-diner',350,'bot',1,'move B2',NULL);
INSERT INTO "log" VALUES('a-rated-diner',351,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-rated-diner',352,'person',0,'move F5',NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	name TEXT NOT NULL, 
	colour TEXT NOT NULL, 
	face INTEGER NOT NULL, 
	recovery TEXT, 
	link TEXT, 
	link_until DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('hxXarfHp7XoD5VghQcZB','0ae4a1fcb1ebfee2c1cfaa30120a9bc02182c1b57890f5a931ba7b4d706ae709','Anna','red',35,'a6b239e79989fa88083024f6fa3518b4f917667d90dc8408053fcf0cfc8cfb8a',NULL,NULL);
INSERT INTO "players" VALUES('UJoY3DwZXYpgWd8UFpex','2c27c353b4701dfcd023bd78f885d56fef9aebbc303bde935516d40811c3b6a7','Béla','red',35,NULL,NULL,NULL);
CREATE TABLE progress (
	owner TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (owner, "key")
);
INSERT INTO "progress" VALUES('hxXarfHp7XoD5VghQcZB','lesson/goals/1','true');
INSERT INTO "progress" VALUES('hxXarfHp7XoD5VghQcZB','puzzles/burger','{"level": [900.0, 150.0], "tried": {"00000000": true}, "day": "2026-12-31", "streak": 3, "best_streak": 4}');
CREATE TABLE remarks (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	name TEXT NOT NULL, 
	colour TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "remarks" VALUES('a-timed-match',1,'resigned','Cili','yellow','');
CREATE TABLE results (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	unrated TEXT NOT NULL, 
	name TEXT NOT NULL, 
	colour TEXT NOT NULL, 
	feats TEXT NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	place INTEGER NOT NULL, 
	bot TEXT, 
	player TEXT, 
	points_before DOUBLE, 
	points DOUBLE, 
	doubt DOUBLE, 
	PRIMARY KEY (table_id, seat)
);
INSERT INTO "results" VALUES('a-rated-diner',0,'burger','','Anna','red','{"takings": 5200, "guests": 7}',1.79873732375526738163e+09,1,NULL,'hxXarfHp7XoD5VghQcZB',800.0,8.48404064750954148635e+02,1.90754976172980434505e+02);
INSERT INTO "results" VALUES('a-rated-diner',1,'burger','','Panni','blue','{}',1.79873732375526738163e+09,2,'trainee',NULL,NULL,NULL,NULL);
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	colour TEXT NOT NULL, 
	bot TEXT, 
	holder TEXT, 
	"key" TEXT, 
	orders TEXT, player TEXT, face INTEGER, is_late BOOLEAN, has_resigned BOOLEAN, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('a-rated-diner',0,'Anna','red',NULL,'0ae4a1fcb1ebfee2c1cfaa30120a9bc02182c1b57890f5a931ba7b4d706ae709',NULL,'{}','hxXarfHp7XoD5VghQcZB',35,0,0);
INSERT INTO "seats" VALUES('a-rated-diner',1,'Panni','blue','trainee',NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('a-timed-match',0,'Anna','red',NULL,'0ae4a1fcb1ebfee2c1cfaa30120a9bc02182c1b57890f5a931ba7b4d706ae709',NULL,'{}','hxXarfHp7XoD5VghQcZB',35,0,0);
INSERT INTO "seats" VALUES('a-timed-match',1,'Béla','blue',NULL,'2c27c353b4701dfcd023bd78f885d56fef9aebbc303bde935516d40811c3b6a7',NULL,'{}','UJoY3DwZXYpgWd8UFpex',35,0,0);
INSERT INTO "seats" VALUES('a-timed-match',2,'Cili','yellow','medium','77666cc4d0d385b31bbb7538de66c914ede77420b00505bf7125efc77fd8431c',NULL,NULL,NULL,NULL,0,1);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	edition TEXT NOT NULL, 
	game TEXT NOT NULL, 
	options TEXT NOT NULL, 
	position TEXT NOT NULL, 
	status TEXT NOT NULL, 
	rules INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	sequence INTEGER NOT NULL, 
	remarks INTEGER NOT NULL, 
	host TEXT, 
	bot_seed BIGINT NOT NULL, 
	actor INTEGER, 
	due BOOLEAN NOT NULL, 
	proposal TEXT, 
	rematch TEXT, 
	changed_at DOUBLE NOT NULL, settings TEXT, waiting_since DOUBLE, deadline DOUBLE, nudges INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(edition) REFERENCES editions (digest)
);
INSERT INTO "tables" VALUES('a-rated-diner','213c3ee20a2cf02c70b0452c044a8ade66ffb7a2eb230f49c07c91ca3e7b63c9','burger','{}','null','finished',1,352,2,0,'0ae4a1fcb1ebfee2c1cfaa30120a9bc02182c1b57890f5a931ba7b4d706ae709',5249979066121302517,NULL,0,NULL,NULL,1.79873732374846577648e+09,'{"coaching": false, "real_table": false, "move_seconds": null, "orders": "{}", "unrated": [], "series": [1, 0]}',NULL,NULL,NULL);
INSERT INTO "tables" VALUES('a-timed-match','b8096451ebe190dc69fd95766abef8ddbf182939df6f3ab4aba7bfc8965eb6a2','goals','{}','{"round": 2}','playing',1,0,3,1,'0ae4a1fcb1ebfee2c1cfaa30120a9bc02182c1b57890f5a931ba7b4d706ae709',5249979066121302517,0,0,NULL,NULL,1.79873732478775954241e+09,'{"coaching": false, "real_table": false, "move_seconds": 86400, "orders": "{}", "unrated": ["position"], "series": []}',1.79873732478489017482e+09,1.79882372478489017484e+09,NULL);
CREATE INDEX ix_tables_due ON tables (due) WHERE due = 1;
CREATE INDEX ix_tables_host ON tables (host);
CREATE INDEX ix_seats_holder ON seats (holder);
CREATE INDEX ix_tables_waiting_since ON tables (waiting_since) WHERE waiting_since IS NOT NULL;
CREATE INDEX ix_tables_deadline ON tables (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX ix_seats_player ON seats (player);
CREATE INDEX ix_players_link ON players (link);
CREATE INDEX ix_players_recovery ON players (recovery);
CREATE INDEX ix_devices_player ON devices (player);
CREATE INDEX ix_results_player ON results (player);
COMMIT;
