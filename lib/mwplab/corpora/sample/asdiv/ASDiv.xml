<?xml version="1.0" encoding="UTF-8" ?>
<Machine-Reading-Corpus-File>
<ProblemSet>
	<Problem ID="sample-0001" Grade="3" Source="model-written">
		<Body>A lighthouse keeper counted 13 ships before noon and 21 after noon.</Body>
		<Question>How many ships did she count?</Question>
		<Solution-Type>Addition</Solution-Type>
		<Answer>34 (ships)</Answer>
		<Formula>13+21=34</Formula>
	</Problem>
	<Problem ID="sample-0002" Grade="3" Source="model-written">
		<Body>The orchestra owns 34 music stands, and 9 of them are bent.</Body>
		<Question>How many stands are not bent?</Question>
		<Solution-Type>Subtraction</Solution-Type>
		<Answer>25 (stands)</Answer>
		<Formula>34-9=25</Formula>
	</Problem>
	<Problem ID="sample-0003" Grade="3" Source="model-written">
		<Body>Every beehive on the roof has 8 frames. There are 7 hives.</Body>
		<Question>How many frames are on the roof?</Question>
		<Solution-Type>Multiplication</Solution-Type>
		<Answer>56 (frames)</Answer>
		<Formula>8*7=56</Formula>
	</Problem>
	<Problem ID="sample-0004" Grade="3" Source="model-written">
		<Body>A ferry must carry 72 bicycles and takes 12 on each trip.</Body>
		<Question>How many trips does it make?</Question>
		<Solution-Type>Common-Division</Solution-Type>
		<Answer>6 (trips)</Answer>
		<Formula>72/12=6</Formula>
	</Problem>
	<Problem ID="sample-0005" Grade="3" Source="model-written">
		<Body>Noor folded six paper cranes and Theo folded eleven.</Body>
		<Question>How many cranes did they fold together?</Question>
		<Solution-Type>Addition</Solution-Type>
		<Answer>17 (cranes)</Answer>
		<Formula>6+11=17</Formula>
	</Problem>
	<Problem ID="sample-0006" Grade="3" Source="model-written">
		<Body>A glacier hut has 40 bunks. Climbers have booked 28.</Body>
		<Question>How many bunks are free?</Question>
		<Solution-Type>Subtraction</Solution-Type>
		<Answer>12 (bunks)</Answer>
		<Formula>40-28=12</Formula>
	</Problem>
	<Problem ID="sample-0007" Grade="3" Source="model-written">
		<Body>Ines knits 3 scarves a month.</Body>
		<Question>How many scarves does she knit in a year?</Question>
		<Solution-Type>Multiplication</Solution-Type>
		<Answer>36 (scarves)</Answer>
		<Formula>3*12=36</Formula>
	</Problem>
	<Problem ID="sample-0008" Grade="3" Source="model-written">
		<Body>A vet splits 45 biscuits evenly among 9 puppies.</Body>
		<Question>How many biscuits does each puppy get?</Question>
		<Solution-Type>Common-Division</Solution-Type>
		<Answer>5 (biscuits)</Answer>
		<Formula>45/9=5</Formula>
	</Problem>
	<Problem ID="sample-0009" Grade="3" Source="model-written">
		<Body>The museum showed 52 fossils, lent out 17 and then received 6.</Body>
		<Question>How many fossils does it show now?</Question>
		<Solution-Type>Addition</Solution-Type>
		<Answer>41 (fossils)</Answer>
		<Formula>52-17+6=41</Formula>
	</Problem>
	<Problem ID="sample-0010" Grade="3" Source="model-written">
		<Body>Kofi's sunflower is 148 cm tall, which is 23 cm taller than his bean plant.</Body>
		<Question>How tall is the bean plant?</Question>
		<Solution-Type>Subtraction</Solution-Type>
		<Answer>125 (cm)</Answer>
		<Formula>148-23=125</Formula>
	</Problem>
	<Problem ID="sample-0011" Grade="3" Source="model-written">
		<Body>A canoe costs 14 dollars an hour to hire.</Body>
		<Question>What do 5 hours cost?</Question>
		<Solution-Type>Multiplication</Solution-Type>
		<Answer>70 (dollars)</Answer>
		<Formula>14*5=70</Formula>
	</Problem>
	<Problem ID="sample-0012" Grade="3" Source="model-written">
		<Body>Astronomers shared 96 photographs equally among 4 albums.</Body>
		<Question>How many went into each album?</Question>
		<Solution-Type>Common-Division</Solution-Type>
		<Answer>24 (photographs)</Answer>
		<Formula>96/4=24</Formula>
	</Problem>
	<Problem ID="sample-0013" Grade="3" Source="model-written">
		<Body>After 15 penguins dived in, 27 stayed on the ice.</Body>
		<Question>How many penguins were on the ice at first?</Question>
		<Solution-Type>Addition</Solution-Type>
		<Answer>42 (penguins)</Answer>
		<Formula>15+27=42</Formula>
	</Problem>
	<Problem ID="sample-0014" Grade="3" Source="model-written">
		<Body>A quilt needs 81 squares and Yara has sewn 56.</Body>
		<Question>How many more squares must she sew?</Question>
		<Solution-Type>Subtraction</Solution-Type>
		<Answer>25 (squares)</Answer>
		<Formula>81-56=25</Formula>
	</Problem>
	<Problem ID="sample-0015" Grade="3" Source="model-written">
		<Body>The tram has 4 cars with 26 seats each, and 19 seats are empty.</Body>
		<Question>How many seats are taken?</Question>
		<Solution-Type>Subtraction</Solution-Type>
		<Answer>85 (seats)</Answer>
		<Formula>4*26-19=85</Formula>
	</Problem>
	<Problem ID="sample-0016" Grade="3" Source="model-written">
		<Body>A baker used 2.5 kg of rye and 1.75 kg of spelt.</Body>
		<Question>How much flour did he use?</Question>
		<Solution-Type>Addition</Solution-Type>
		<Answer>4.25 (kg)</Answer>
		<Formula>2.5+1.75=4.25</Formula>
	</Problem>
	<Problem ID="sample-0017" Grade="3" Source="model-written">
		<Body>Room 12 grew 18 radishes and 25 turnips.</Body>
		<Question>How many vegetables did the class grow?</Question>
		<Solution-Type>Addition</Solution-Type>
		<Answer>43 (vegetables)</Answer>
		<Formula>18+25=43</Formula>
	</Problem>
	<Problem ID="sample-0018" Grade="3" Source="model-written">
		<Body>Scouts tie 5 knots on every rope, and tied 65 knots.</Body>
		<Question>How many ropes did they use?</Question>
		<Solution-Type>Common-Division</Solution-Type>
		<Answer>13 (ropes)</Answer>
		<Formula>65/5=13</Formula>
	</Problem>
	<Problem ID="sample-0019" Grade="3" Source="model-written">
		<Body>A juggler bought 2 dozen clubs.</Body>
		<Question>How many clubs did she buy?</Question>
		<Solution-Type>Multiplication</Solution-Type>
		<Answer>24 (clubs)</Answer>
		<Formula>2*12=24</Formula>
	</Problem>
	<Problem ID="sample-0020" Grade="3" Source="model-written">
		<Body>The 23 drummers and 13 pipers march in rows of 6.</Body>
		<Question>How many rows are there?</Question>
		<Solution-Type>Common-Division</Solution-Type>
		<Answer>6 (rows)</Answer>
		<Formula>(23+13)/6=6</Formula>
	</Problem>
</ProblemSet>
</Machine-Reading-Corpus-File>
