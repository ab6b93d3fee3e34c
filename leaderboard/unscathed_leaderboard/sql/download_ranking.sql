FROM ranking;
