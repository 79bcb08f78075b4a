package dev.baton.print.cloud;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YilianyunAccountTest {
    @ParameterizedTest
    @CsvSource({"https://open-api.10ss.net, true", "https://open-api.10ss.net/v2, false"})
    void theFirstVersionsCodesAreNotReadIntoTheSecond(URI url, boolean refused) {
        assertThat(new YilianyunCloud.Account("id", "secret", url, Set.of(), 12_000).refusesToken(18))
                .isEqualTo(refused);
        assertThat(new YilianyunCloud.Account("id", "secret", url, Set.of(3003), 12_000).refusesToken(3003))
                .isTrue();
    }
}
