BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE editions (
	digest TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "editions" VALUES('b8096451ebe190dc69fd95766abef8ddbf182939df6f3ab4aba7bfc8965eb6a2','{"format": 1, "game": "goals", "name": "reference", "board": {"columns": [["purchase", "attack", "youth", "income", "transfer", "teamwork"], ["defence", "auction", "match", "chance", "speed", "bank"], ["tv", "camp", "match", "stadium", "purchase", "chance"], ["joker", "speed", "transfer", "income", "defence", "youth"], ["attack", "contract", "teamwork", "match", "auction", "tv"], ["match", "stadium", "chance", "camp", "sale", "purchase"], ["bank", "defence", "income", "youth", "match", "speed"], ["transfer", "chance", "attack", "tv", "joker", "contract"], ["camp", "match", "auction", "income", "stadium", "teamwork"], ["youth", "purchase", "speed", "chance", "defence", "match"], ["sale", "tv", "match", "attack", "contract", "transfer"], ["stadium", "joker", "camp", "match", "income", "bank"]], "victory": [10000, 11000, 12000, 13000, 14000, 15000, 16000, 17000, 18000, 19000, 20000, 25000]}, "loans": {"instalment_percent": 10}, "team": {"start_level": 2, "top_level": 6, "level_price": 5000}, "fields": {"income": {"amount": 6000}, "tv": {"base": 4000, "per_star": 1000}, "stadium": {"price": 8000, "top_level": 3, "base": 4000, "per_level": 3000, "payday_per_level": 3000}, "youth": {"fee": 2000}, "market": {"size": 4, "opening_bid_percent": 50, "sale_percent": 80}}, "contracts": [{"bonus": 4000, "conditions": [{"stat": "stars", "at_least": 2}, {"stat": "victory", "at_least": 1}]}, {"bonus": 9000, "conditions": [{"stat": "stars", "at_least": 3}, {"stat": "victory", "at_least": 3}, {"stat": "stadium", "at_least": 1}]}], "pitch": {"golden_goal_steps": 10, "sudden_death_pairs": 10, "centre": ["c1", "c2"], "dark": {"attacks": ["c1", "d1", "d2", "e1", "e2"], "shoots_from": ["e1", "e2"]}, "light": {"attacks": ["a1", "a2", "b1", "b2", "c2"], "shoots_from": ["a1", "a2"]}, "solid": [["a1", "b1"], ["b1", "c1"], ["c1", "d1"], ["d1", "e1"], ["a2", "b2"], ["b2", "c2"], ["c2", "d2"], ["d2", "e2"], ["a1", "a2"], ["c1", "c2"], ["e1", "e2"], ["dark-goal", "a1"], ["dark-goal", "a2"], ["light-goal", "e1"], ["light-goal", "e2"]], "dotted": [["a1", "b2"], ["a2", "b1"], ["b1", "d2"], ["b2", "d1"], ["d1", "e2"], ["d2", "e1"], ["dark-goal", "c1"], ["light-goal", "c2"]], "double": [["a1", "c1"], ["c1", "e1"], ["a2", "c2"], ["c2", "e2"]]}, "stars": {"gk1": {"role": "keeper", "value": 1, "stamina": 1, "price": 10000, "wage": 1000}, "gk2": {"role": "keeper", "value": 2, "stamina": 0, "price": 10000, "wage": 1000}, "gk3": {"role": "keeper", "value": 2, "stamina": 1, "price": 13000, "wage": 2000}, "gk4": {"role": "keeper", "value": 3, "stamina": 0, "price": 13000, "wage": 2000}, "gk5": {"role": "keeper", "value": 3, "stamina": 1, "price": 16000, "wage": 2000}, "gk6": {"role": "keeper", "value": 2, "stamina": 2, "price": 16000, "wage": 2000}, "df1": {"role": "defender", "value": 1, "stamina": 1, "price": 8000, "wage": 1000}, "df2": {"role": "defender", "value": 2, "stamina": 0, "price": 8000, "wage": 1000}, "df3": {"role": "defender", "value": 2, "stamina": 0, "price": 8000, "wage": 1000}, "df4": {"role": "defender", "value": 1, "stamina": 2, "price": 11000, "wage": 2000}, "df5": {"role": "defender", "value": 2, "stamina": 1, "price": 11000, "wage": 2000}, "df6": {"role": "defender", "value": 2, "stamina": 1, "price": 11000, "wage": 2000}, "df7": {"role": "defender", "value": 3, "stamina": 0, "price": 11000, "wage": 2000}, "df8": {"role": "defender", "value": 3, "stamina": 0, "price": 11000, "wage": 2000}, "df9": {"role": "defender", "value": 1, "stamina": 3, "price": 14000, "wage": 2000}, "df10": {"role": "defender", "value": 2, "stamina": 2, "price": 14000, "wage": 2000}, "df11": {"role": "defender", "value": 3, "stamina": 1, "price": 14000, "wage": 2000}, "df12": {"role": "defender", "value": 4, "stamina": 0, "price": 14000, "wage": 2000}, "df13": {"role": "defender", "value": 3, "stamina": 2, "price": 17000, "wage": 3000}, "df14": {"role": "defender", "value": 4, "stamina": 1, "price": 17000, "wage": 3000}, "df15": {"role": "defender", "value": 5, "stamina": 0, "price": 17000, "wage": 3000}, "df16": {"role": "defender", "value": 6, "stamina": 0, "price": 22000, "wage": 4000}, "fw1": {"role": "attacker", "value": 1, "stamina": 1, "price": 8000, "wage": 1000}, "fw2": {"role": "attacker", "value": 2, "stamina": 0, "price": 8000, "wage": 1000}, "fw3": {"role": "attacker", "value": 2, "stamina": 0, "price": 8000, "wage": 1000}, "fw4": {"role": "attacker", "value": 1, "stamina": 2, "price": 11000, "wage": 2000}, "fw5": {"role": "attacker", "value": 2, "stamina": 1, "price": 11000, "wage": 2000}, "fw6": {"role": "attacker", "value": 2, "stamina": 1, "price": 11000, "wage": 2000}, "fw7": {"role": "attacker", "value": 3, "stamina": 0, "price": 11000, "wage": 2000}, "fw8": {"role": "attacker", "value": 3, "stamina": 0, "price": 11000, "wage": 2000}, "fw9": {"role": "attacker", "value": 1, "stamina": 3, "price": 14000, "wage": 2000}, "fw10": {"role": "attacker", "value": 2, "stamina": 2, "price": 14000, "wage": 2000}, "fw11": {"role": "attacker", "value": 3, "stamina": 1, "price": 14000, "wage": 2000}, "fw12": {"role": "attacker", "value": 4, "stamina": 0, "price": 14000, "wage": 2000}, "fw13": {"role": "attacker", "value": 3, "stamina": 2, "price": 17000, "wage": 3000}, "fw14": {"role": "attacker", "value": 4, "stamina": 1, "price": 17000, "wage": 3000}, "fw15": {"role": "attacker", "value": 5, "stamina": 0, "price": 17000, "wage": 3000}, "fw16": {"role": "attacker", "value": 6, "stamina": 0, "price": 22000, "wage": 4000}}, "youths": {"yo1": {"role": "keeper", "value": 1, "stamina": 0, "price": 3000, "wage": 0}, "yo2": {"role": "keeper", "value": 1, "stamina": 0, "price": 3000, "wage": 0}, "yo3": {"role": "defender", "value": 1, "stamina": 0, "price": 3000, "wage": 0}, "yo4": {"role": "defender", "value": 1, "stamina": 0, "price": 3000, "wage": 0}, "yo5": {"role": "defender", "value": 1, "stamina": 0, "price": 3000, "wage": 0}, "yo6": {"role": "defender", "value": 1, "stamina": 1, "price": 5000, "wage": 1000}, "yo7": {"role": "defender", "value": 2, "stamina": 0, "price": 5000, "wage": 1000}, "yo8": {"role": "attacker", "value": 1, "stamina": 0, "price": 3000, "wage": 0}, "yo9": {"role": "attacker", "value": 1, "stamina": 0, "price": 3000, "wage": 0}, "yo10": {"role": "attacker", "value": 1, "stamina": 0, "price": 3000, "wage": 0}, "yo11": {"role": "attacker", "value": 1, "stamina": 1, "price": 5000, "wage": 1000}, "yo12": {"role": "attacker", "value": 2, "stamina": 0, "price": 5000, "wage": 1000}}, "missions": {"tycoon": [{"stat": "cash", "most": true}, {"stat": "cash", "at_least": 50000}], "thrifty": [{"stat": "notes", "at_most": 20000}, {"stat": "stars", "at_least": 3}], "all-stars": [{"stat": "stars", "most": true}, {"stat": "stars", "at_least": 5}], "strike-force": [{"stat": "attackers", "most": true}, {"stat": "attackers", "at_least": 3}], "back-line": [{"stat": "defenders", "most": true}, {"stat": "defenders", "at_least": 3}], "total-football": [{"stat": "attack", "most": true}, {"stat": "attack", "at_least": 3}], "iron-defence": [{"stat": "defence", "most": true}, {"stat": "defence", "at_least": 3}], "arena": [{"stat": "stadium", "most": true}, {"stat": "stadium", "at_least": 2}], "academy": [{"stat": "youths", "most": true}, {"stat": "youths", "at_least": 2}], "sponsor": [{"stat": "contract", "at_least": 2}], "one-touch": [{"stat": "teamwork", "most": true}, {"stat": "teamwork", "at_least": 6}], "sprinters": [{"stat": "speed", "most": true}, {"stat": "speed", "at_least": 6}]}, "chance": {"c01": {"cash": 15000}, "c02": {"cash": 10000}, "c03": {"cash": 10000}, "c04": {"cash": 8000}, "c05": {"cash": 5000}, "c06": {"cash": 5000}, "c07": {"cash": -3000}, "c08": {"cash": -5000}, "c09": {"cash": -8000}, "c10": {"attack": 1}, "c11": {"attack": 2}, "c12": {"defence": 1}, "c13": {"defence": 2}, "c14": {"attack": 1, "defence": 1}, "c15": {"attack": -1}, "c16": {"defence": -1}, "c17": {"teamwork": 3}, "c18": {"speed": 3}, "c19": {"teamwork": 2, "speed": 2}, "c20": {"speed": -2}, "c21": {"notes": -10000}, "c22": {"notes": -20000}, "c23": {"goal_cards": 1}, "c24": {"cash": -2000, "goal_cards": 1}}}');
INSERT INTO "editions" VALUES('31042740a59d7b65cd0efbfcbe6d0b64cb897db0a2141a2043e188670a2b2ec0','{"format": 1, "game": "burger", "name": "reference", "board": {"grid": "START      START  bun  patty  lettuce  ketchup  mustard  cheese  STOP  STOP\nSTART      .      .    .      .        .        .        .       .     STOP\nfries      .      .    .      .        .        .        .       .     cola\nchicken    .      .    .      .        .        .        .       .     light-cola\nice-cream  .      .    .      .        .        .        .       .     coffee\n-          -      -    TILL   TILL     TILL     TILL     -       -     -\n", "start_exit": "B2", "stop_exit": "B9"}, "menu": {"hamburger": {"price": 1300, "needs": ["bun", "patty", "lettuce", "ketchup", "mustard"]}, "cheeseburger": {"price": 1000, "needs": ["bun", "patty", "cheese", "ketchup"]}, "double-burger": {"price": 1000, "needs": ["bun", "patty", "patty", "cheese"]}, "chicken-burger": {"price": 800, "needs": ["bun", "chicken", "lettuce"]}, "nuggets": {"price": 750, "needs": ["chicken", "chicken", "mustard"]}, "salad": {"price": 500, "needs": ["lettuce", "cheese"]}, "fries": {"price": 250, "needs": ["fries"]}, "dressed-fries": {"price": 500, "needs": ["fries", "ketchup"]}, "ice-cream": {"price": 300, "needs": ["ice-cream"]}, "cola": {"price": 250, "needs": ["cola"]}, "light-cola": {"price": 250, "needs": ["light-cola"]}, "coffee": {"price": 300, "needs": ["coffee"]}}, "guests": {"g01": ["coffee"], "g02": ["ice-cream"], "g03": ["cola"], "g04": ["fries"], "g05": ["light-cola"], "g06": ["coffee"], "g07": ["coffee", "ice-cream"], "g08": ["fries", "cola"], "g09": ["fries", "light-cola"], "g10": ["salad"], "g11": ["dressed-fries"], "g12": ["ice-cream", "cola"], "g13": ["coffee", "coffee"], "g14": ["ice-cream", "light-cola"], "g15": ["fries", "fries"], "g16": ["cola", "light-cola"], "g17": ["chicken-burger"], "g18": ["nuggets"], "g19": ["salad", "light-cola"], "g20": ["dressed-fries", "cola"], "g21": ["salad", "coffee"], "g22": ["dressed-fries", "light-cola"], "g23": ["chicken-burger"], "g24": ["nuggets"], "g25": ["fries", "ice-cream", "coffee"], "g26": ["salad", "ice-cream"], "g27": ["cheeseburger"], "g28": ["double-burger"], "g29": ["chicken-burger", "cola"], "g30": ["nuggets", "light-cola"], "g31": ["chicken-burger", "coffee"], "g32": ["nuggets", "fries"], "g33": ["cheeseburger"], "g34": ["chicken-burger", "ice-cream"], "g35": ["hamburger"], "g36": ["hamburger"], "g37": ["cheeseburger", "cola"], "g38": ["double-burger", "light-cola"], "g39": ["cheeseburger", "coffee"], "g40": ["nuggets", "fries", "cola"], "g41": ["double-burger", "ice-cream"], "g42": ["hamburger"], "g43": ["hamburger", "cola"], "g44": ["hamburger", "coffee"], "g45": ["cheeseburger", "fries", "light-cola"], "g46": ["double-burger", "fries", "cola"], "g47": ["hamburger", "fries", "cola"], "g48": ["hamburger", "ice-cream", "light-cola"]}}');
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
INSERT INTO "log" VALUES('a-finished-diner',1,'chance',NULL,'deal g06',NULL);
INSERT INTO "log" VALUES('a-finished-diner',2,'chance',NULL,'deal g25',NULL);
INSERT INTO "log" VALUES('a-finished-diner',3,'chance',NULL,'deal g26',NULL);
INSERT INTO "log" VALUES('a-finished-diner',4,'chance',NULL,'deal g42',NULL);
INSERT INTO "log" VALUES('a-finished-diner',5,'chance',NULL,'deal g05',NULL);
INSERT INTO "log" VALUES('a-finished-diner',6,'chance',NULL,'deal g12',NULL);
INSERT INTO "log" VALUES('a-finished-diner',7,'chance',NULL,'deal g31',NULL);
INSERT INTO "log" VALUES('a-finished-diner',8,'chance',NULL,'deal g28',NULL);
INSERT INTO "log" VALUES('a-finished-diner',9,'chance',NULL,'deal g39',NULL);
INSERT INTO "log" VALUES('a-finished-diner',10,'chance',NULL,'deal g27',NULL);
INSERT INTO "log" VALUES('a-finished-diner',11,'chance',NULL,'deal g36',NULL);
INSERT INTO "log" VALUES('a-finished-diner',12,'chance',NULL,'deal g38',NULL);
INSERT INTO "log" VALUES('a-finished-diner',13,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',14,'person',0,'move E1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',15,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',16,'bot',1,'move A4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',17,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',18,'person',0,'move E4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',19,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',20,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',21,'person',0,'move D1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',22,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',23,'bot',1,'move A5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',24,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',25,'person',0,'move D3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',26,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',27,'bot',1,'move C4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',28,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',29,'person',0,'move C1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',30,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',31,'bot',1,'move A3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',32,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',33,'person',0,'move B5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',34,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',35,'bot',1,'move B6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',36,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',37,'person',0,'move B6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',38,'person',0,'steal 1 lettuce',NULL);
INSERT INTO "log" VALUES('a-finished-diner',39,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',40,'bot',1,'move A6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',41,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',42,'person',0,'move A8',NULL);
INSERT INTO "log" VALUES('a-finished-diner',43,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',44,'bot',1,'move C5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',45,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',46,'person',0,'move B7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',47,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',48,'bot',1,'move A5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',49,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',50,'person',0,'call 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',51,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',52,'bot',1,'move D6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',53,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',54,'person',0,'move D6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',55,'person',0,'steal 1 bun',NULL);
INSERT INTO "log" VALUES('a-finished-diner',56,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',57,'bot',1,'move A6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',58,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',59,'person',0,'call 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',60,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',61,'bot',1,'move C6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',62,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',63,'person',0,'move C6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',64,'person',0,'stop 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',65,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',66,'bot',1,'move A7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',67,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',68,'person',0,'move A6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',69,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',70,'bot',1,'move C6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',71,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',72,'person',0,'move C6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',73,'person',0,'steal 1 patty',NULL);
INSERT INTO "log" VALUES('a-finished-diner',74,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',75,'bot',1,'move A4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',76,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',77,'person',0,'move A6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',78,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',79,'bot',1,'move B6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',80,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',81,'person',0,'move C6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',82,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',83,'bot',1,'move A3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',84,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',85,'person',0,'move F6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',86,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',87,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',88,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',89,'bot',1,'call 7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',90,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',91,'person',0,'call 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',92,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',93,'bot',1,'move D1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',94,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',95,'person',0,'move A5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',96,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',97,'bot',1,'move D4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',98,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',99,'person',0,'move C5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',100,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',101,'bot',1,'move C5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',102,'bot',1,'stop 0',NULL);
INSERT INTO "log" VALUES('a-finished-diner',103,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',104,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',105,'bot',1,'move F7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',106,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',107,'person',0,'move A7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',108,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',109,'bot',1,'move E10',NULL);
INSERT INTO "log" VALUES('a-finished-diner',110,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',111,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',112,'bot',1,'move D7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',113,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',114,'person',0,'move D7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',115,'person',0,'steal 1 coffee',NULL);
INSERT INTO "log" VALUES('a-finished-diner',116,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',117,'bot',1,'call 7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',118,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',119,'person',0,'call 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',120,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',121,'bot',1,'call 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',122,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',123,'person',0,'move F6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',124,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',125,'bot',1,'move E10',NULL);
INSERT INTO "log" VALUES('a-finished-diner',126,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',127,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',128,'bot',1,'move D6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',129,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',130,'person',0,'move E10',NULL);
INSERT INTO "log" VALUES('a-finished-diner',131,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',132,'bot',1,'call 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',133,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',134,'person',0,'move E7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',135,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',136,'bot',1,'move A6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',137,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',138,'person',0,'move E10',NULL);
INSERT INTO "log" VALUES('a-finished-diner',139,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',140,'bot',1,'move C6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',141,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',142,'person',0,'move C8',NULL);
INSERT INTO "log" VALUES('a-finished-diner',143,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',144,'bot',1,'move A7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',145,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',146,'person',0,'move A8',NULL);
INSERT INTO "log" VALUES('a-finished-diner',147,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',148,'bot',1,'move B5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',149,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',150,'person',0,'move B7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',151,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',152,'bot',1,'move B7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',153,'bot',1,'steal 0 patty',NULL);
INSERT INTO "log" VALUES('a-finished-diner',154,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',155,'person',0,'move A8',NULL);
INSERT INTO "log" VALUES('a-finished-diner',156,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',157,'bot',1,'move A4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',158,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',159,'person',0,'move B6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',160,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',161,'bot',1,'move D7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',162,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',163,'person',0,'move D7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',164,'person',0,'steal 1 patty',NULL);
INSERT INTO "log" VALUES('a-finished-diner',165,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',166,'bot',1,'move A8',NULL);
INSERT INTO "log" VALUES('a-finished-diner',167,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',168,'person',0,'move C10',NULL);
INSERT INTO "log" VALUES('a-finished-diner',169,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',170,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',171,'person',0,'move C8',NULL);
INSERT INTO "log" VALUES('a-finished-diner',172,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',173,'bot',1,'move A3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',174,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',175,'person',0,'move A5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',176,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',177,'bot',1,'move START',NULL);
INSERT INTO "log" VALUES('a-finished-diner',178,'bot',1,'trade chicken ketchup lettuce',NULL);
INSERT INTO "log" VALUES('a-finished-diner',179,'bot',1,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',180,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',181,'person',0,'move B6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',182,'bot',1,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',183,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',184,'bot',1,'move B3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',185,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',186,'person',0,'move A6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',187,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',188,'bot',1,'move A4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',189,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',190,'person',0,'move START',NULL);
INSERT INTO "log" VALUES('a-finished-diner',191,'person',0,'trade ketchup ketchup bun',NULL);
INSERT INTO "log" VALUES('a-finished-diner',192,'person',0,'trade coffee cola patty',NULL);
INSERT INTO "log" VALUES('a-finished-diner',193,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',194,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',195,'bot',1,'move F4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',196,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',197,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',198,'person',0,'move B3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',199,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',200,'bot',1,'move F6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',201,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',202,'person',0,'move START',NULL);
INSERT INTO "log" VALUES('a-finished-diner',203,'person',0,'trade ketchup mustard light-cola',NULL);
INSERT INTO "log" VALUES('a-finished-diner',204,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',205,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',206,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',207,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',208,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',209,'bot',1,'call 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',210,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',211,'person',0,'call 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',212,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',213,'bot',1,'call 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',214,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',215,'person',0,'move C1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',216,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',217,'bot',1,'move A4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',218,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',219,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',220,'bot',1,'move B6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',221,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',222,'person',0,'move E1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',223,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',224,'bot',1,'move A3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',225,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',226,'person',0,'move F4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',227,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',228,'bot',1,'move E3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',229,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',230,'person',0,'move E3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',231,'person',0,'stop 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',232,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',233,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',234,'person',0,'move E1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',235,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',236,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',237,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',238,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',239,'person',0,'move F5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',240,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',241,'bot',1,'move D10',NULL);
INSERT INTO "log" VALUES('a-finished-diner',242,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',243,'person',0,'move F7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',244,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',245,'bot',1,'move E9',NULL);
INSERT INTO "log" VALUES('a-finished-diner',246,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',247,'person',0,'move E9',NULL);
INSERT INTO "log" VALUES('a-finished-diner',248,'person',0,'steal 1 bun',NULL);
INSERT INTO "log" VALUES('a-finished-diner',249,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',250,'bot',1,'move D10',NULL);
INSERT INTO "log" VALUES('a-finished-diner',251,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',252,'person',0,'move D10',NULL);
INSERT INTO "log" VALUES('a-finished-diner',253,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',254,'bot',1,'move D7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',255,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',256,'person',0,'move D7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',257,'person',0,'steal 1 patty',NULL);
INSERT INTO "log" VALUES('a-finished-diner',258,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',259,'bot',1,'call 7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',260,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',261,'person',0,'move A6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',262,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',263,'bot',1,'call 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',264,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',265,'person',0,'move D6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',266,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',267,'bot',1,'move A4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',268,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',269,'person',0,'call 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',270,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',271,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',272,'person',0,'move A6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',273,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',274,'bot',1,'move A4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',275,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',276,'person',0,'move B6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',277,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',278,'bot',1,'move B5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',279,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',280,'person',0,'move B5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',281,'person',0,'steal 1 patty',NULL);
INSERT INTO "log" VALUES('a-finished-diner',282,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',283,'bot',1,'move A3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',284,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',285,'person',0,'move A5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',286,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',287,'bot',1,'move D4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',288,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',289,'person',0,'move D4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',290,'person',0,'stop 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',291,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',292,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',293,'person',0,'move C3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',294,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',295,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',296,'person',0,'move START',NULL);
INSERT INTO "log" VALUES('a-finished-diner',297,'person',0,'trade lettuce lettuce coffee',NULL);
INSERT INTO "log" VALUES('a-finished-diner',298,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',299,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',300,'bot',1,'move C9',NULL);
INSERT INTO "log" VALUES('a-finished-diner',301,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',302,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',303,'person',0,'move A4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',304,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',305,'bot',1,'move D10',NULL);
INSERT INTO "log" VALUES('a-finished-diner',306,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',307,'person',0,'move B3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',308,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',309,'bot',1,'move D6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',310,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',311,'person',0,'move C1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',312,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',313,'bot',1,'move A5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',314,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',315,'person',0,'move F4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',316,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',317,'bot',1,'move D5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',318,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',319,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',320,'bot',1,'move E4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',321,'bot',1,'steal 0 ketchup',NULL);
INSERT INTO "log" VALUES('a-finished-diner',322,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',323,'person',0,'move A3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',324,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',325,'bot',1,'move E1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',326,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',327,'person',0,'move D6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',328,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',329,'bot',1,'move E4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',330,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',331,'person',0,'move C7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',332,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',333,'bot',1,'move C7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',334,'bot',1,'stop 0',NULL);
INSERT INTO "log" VALUES('a-finished-diner',335,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',336,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',337,'bot',1,'move D10',NULL);
INSERT INTO "log" VALUES('a-finished-diner',338,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',339,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',340,'bot',1,'move F7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',341,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',342,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',343,'bot',1,'move E10',NULL);
INSERT INTO "log" VALUES('a-finished-diner',344,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',345,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',346,'bot',1,'move B9',NULL);
INSERT INTO "log" VALUES('a-finished-diner',347,'bot',1,'stop 0',NULL);
INSERT INTO "log" VALUES('a-finished-diner',348,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',349,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',350,'bot',1,'move A7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',351,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',352,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',353,'bot',1,'move E7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',354,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',355,'person',0,'move E7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',356,'person',0,'steal 1 ketchup',NULL);
INSERT INTO "log" VALUES('a-finished-diner',357,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',358,'bot',1,'move A5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',359,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',360,'person',0,'move E10',NULL);
INSERT INTO "log" VALUES('a-finished-diner',361,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',362,'bot',1,'move B5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',363,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',364,'person',0,'move E6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',365,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',366,'bot',1,'move C10',NULL);
INSERT INTO "log" VALUES('a-finished-diner',367,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',368,'person',0,'move E5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',369,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',370,'bot',1,'move B7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',371,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',372,'person',0,'move A7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',373,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',374,'bot',1,'move A8',NULL);
INSERT INTO "log" VALUES('a-finished-diner',375,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',376,'person',0,'move D6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',377,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',378,'bot',1,'move C6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',379,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',380,'person',0,'move C6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',381,'person',0,'steal 1 cheese',NULL);
INSERT INTO "log" VALUES('a-finished-diner',382,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',383,'bot',1,'move F5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',384,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',385,'person',0,'call 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',386,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',387,'bot',1,'move C6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',388,'bot',1,'steal 0 patty',NULL);
INSERT INTO "log" VALUES('a-finished-diner',389,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',390,'person',0,'move A3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',391,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',392,'bot',1,'call 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',393,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',394,'person',0,'move START',NULL);
INSERT INTO "log" VALUES('a-finished-diner',395,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',396,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',397,'bot',1,'move A8',NULL);
INSERT INTO "log" VALUES('a-finished-diner',398,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',399,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',400,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',401,'bot',1,'move C7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',402,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',403,'person',0,'move START',NULL);
INSERT INTO "log" VALUES('a-finished-diner',404,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',405,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',406,'bot',1,'move A7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',407,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',408,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',409,'person',0,'move B3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',410,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',411,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',412,'person',0,'move E1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',413,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',414,'bot',1,'move A6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',415,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',416,'person',0,'move D2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',417,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',418,'bot',1,'move C5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',419,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',420,'person',0,'move START',NULL);
INSERT INTO "log" VALUES('a-finished-diner',421,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',422,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',423,'bot',1,'move A4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',424,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',425,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',426,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',427,'bot',1,'move E4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',428,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',429,'person',0,'move START',NULL);
INSERT INTO "log" VALUES('a-finished-diner',430,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',431,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',432,'bot',1,'move E6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',433,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',434,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',435,'person',0,'move C1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',436,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',437,'bot',1,'move A4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',438,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',439,'person',0,'move START',NULL);
INSERT INTO "log" VALUES('a-finished-diner',440,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',441,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',442,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',443,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',444,'person',0,'move B3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',445,'chance',NULL,'roll 5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',446,'bot',1,'move B3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',447,'bot',1,'steal 0 bun',NULL);
INSERT INTO "log" VALUES('a-finished-diner',448,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',449,'person',0,'move A3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',450,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',451,'bot',1,'move START',NULL);
INSERT INTO "log" VALUES('a-finished-diner',452,'bot',1,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',453,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',454,'person',0,'move START',NULL);
INSERT INTO "log" VALUES('a-finished-diner',455,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',456,'bot',1,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',457,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',458,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',459,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',460,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',461,'bot',1,'move A3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',462,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',463,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',464,'person',0,'move A3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',465,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',466,'bot',1,'move B4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',467,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',468,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',469,'bot',1,'move A3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',470,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',471,'person',0,'move START',NULL);
INSERT INTO "log" VALUES('a-finished-diner',472,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',473,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',474,'bot',1,'move B4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',475,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',476,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',477,'person',0,'move D1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',478,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',479,'bot',1,'move A5',NULL);
INSERT INTO "log" VALUES('a-finished-diner',480,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',481,'person',0,'move START',NULL);
INSERT INTO "log" VALUES('a-finished-diner',482,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',483,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',484,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',485,'chance',NULL,'roll 2',NULL);
INSERT INTO "log" VALUES('a-finished-diner',486,'person',0,'move B3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',487,'chance',NULL,'roll 3',NULL);
INSERT INTO "log" VALUES('a-finished-diner',488,'bot',1,'move A7',NULL);
INSERT INTO "log" VALUES('a-finished-diner',489,'chance',NULL,'roll 4',NULL);
INSERT INTO "log" VALUES('a-finished-diner',490,'person',0,'move START',NULL);
INSERT INTO "log" VALUES('a-finished-diner',491,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',492,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',493,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-finished-diner',494,'chance',NULL,'roll 1',NULL);
INSERT INTO "log" VALUES('a-finished-diner',495,'chance',NULL,'roll 6',NULL);
INSERT INTO "log" VALUES('a-finished-diner',496,'bot',1,'move F5',NULL);
INSERT INTO "log" VALUES('a-match-in-play',1,'person',0,'skip',NULL);
INSERT INTO "log" VALUES('a-match-in-play',2,'person',1,'skip',NULL);
INSERT INTO "log" VALUES('a-match-in-play',3,'person',2,'skip',NULL);
INSERT INTO "log" VALUES('a-match-in-play',4,'person',0,'go 3',NULL);
INSERT INTO "log" VALUES('a-match-in-play',5,'person',0,'challenge 1',NULL);
INSERT INTO "log" VALUES('a-match-in-play',6,'person',1,'accept',NULL);
INSERT INTO "log" VALUES('a-match-in-play',7,'person',0,'place gk3 dark-goal',NULL);
INSERT INTO "log" VALUES('a-match-in-play',8,'person',1,'place fw13 a1',NULL);
INSERT INTO "log" VALUES('a-match-in-play',9,'person',0,'place fw5 e1',NULL);
INSERT INTO "log" VALUES('a-match-in-play',10,'person',1,'place df12 e2',NULL);
INSERT INTO "log" VALUES('a-match-in-play',11,'person',0,'place df4 a2',NULL);
INSERT INTO "log" VALUES('a-match-in-play',12,'person',0,'place yo8 d2',NULL);
INSERT INTO "log" VALUES('a-match-in-play',13,'person',0,'bet dark 8000',NULL);
INSERT INTO "log" VALUES('a-match-in-play',14,'person',1,'skip',NULL);
INSERT INTO "log" VALUES('a-match-in-play',15,'person',2,'bet light 5000',NULL);
INSERT INTO "log" VALUES('a-match-in-play',16,'person',0,'kickoff c1',NULL);
INSERT INTO "log" VALUES('a-match-in-play',17,'person',0,NULL,15);
INSERT INTO "log" VALUES('a-match-in-play',18,'person',0,'kickoff c2',NULL);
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
INSERT INTO "remarks" VALUES('a-match-in-play',1,'chat','Béla / Csilla','blue','Hajrá, Ödön!');
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	colour TEXT NOT NULL, 
	bot TEXT, 
	holder TEXT, 
	"key" TEXT, 
	orders TEXT, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('a-match-in-play',0,'Anna','red',NULL,'77666cc4d0d385b31bbb7538de66c914ede77420b00505bf7125efc77fd8431c',NULL,'{"bets":"skip"}');
INSERT INTO "seats" VALUES('a-match-in-play',1,'Béla','blue',NULL,'93600282b4a051e67f5d486dd78b929729eb22bd8d3fc7da269a533e48b940d4',NULL,NULL);
INSERT INTO "seats" VALUES('a-match-in-play',2,'Csilla','yellow',NULL,'93600282b4a051e67f5d486dd78b929729eb22bd8d3fc7da269a533e48b940d4',NULL,NULL);
INSERT INTO "seats" VALUES('a-finished-diner',0,'Anna','red',NULL,'77666cc4d0d385b31bbb7538de66c914ede77420b00505bf7125efc77fd8431c',NULL,NULL);
INSERT INTO "seats" VALUES('a-finished-diner',1,'Bea','blue','easy',NULL,NULL,NULL);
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
	changed_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(edition) REFERENCES editions (digest)
);
INSERT INTO "tables" VALUES('a-match-in-play','b8096451ebe190dc69fd95766abef8ddbf182939df6f3ab4aba7bfc8965eb6a2','goals','{}','{"round": 2, "market": ["gk5", "df2", "fw16", "fw7"], "players": [{"cash": 42000, "notes": 20000, "victory": 3, "stadium": 1, "stars": ["gk3", "fw5", "df4", "yo8"], "mission": "arena", "speed": 3, "teamwork": 2}, {"victory": 4, "attack": 3, "stars": ["fw13", "df12"], "mission": "tycoon", "goal_cards": 2}, {"mission": "thrifty"}]}','playing',1,18,5,1,'77666cc4d0d385b31bbb7538de66c914ede77420b00505bf7125efc77fd8431c',4380642875014825377,0,0,'{"kind": "end", "seat": 1, "agreed": [1, 2], "number": 4}',NULL,1.79817323457682585715e+09);
INSERT INTO "tables" VALUES('a-finished-diner','31042740a59d7b65cd0efbfcbe6d0b64cb897db0a2141a2043e188670a2b2ec0','burger','{}','null','finished',1,496,1,0,'77666cc4d0d385b31bbb7538de66c914ede77420b00505bf7125efc77fd8431c',44229680068478187,NULL,0,NULL,NULL,1.7981732345490510464e+09);
CREATE INDEX ix_tables_due ON tables (due) WHERE due = 1;
CREATE INDEX ix_tables_host ON tables (host);
CREATE INDEX ix_seats_holder ON seats (holder);
COMMIT;
