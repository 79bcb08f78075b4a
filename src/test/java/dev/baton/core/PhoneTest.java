package dev.baton.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhoneTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "18400000001-7804",
                "18400000001,7804",
                "18400000001，7804",
                "18400000001转7804",
                "18400000001 转 7804",
                "184 0000 0001 7804",
                "184-0000-0001-7804",
                "+86 18400000001 ext. 7804",
                "18400000001#7804",
                "18400000001,7804#",
                "18400000001_7804",
                "18400000001x7804",
                "18400000001(7804)",
                "18400000001（分机7804）",
                "１８４００００００01－７８０４",
                "184000000017804",
                "18400000001/7804",
                "18400000001 转 7804 号"
            })
    void anExtensionIsKeptHoweverItIsTyped(String typed) {
        assertThat(new Phone(typed).value()).isEqualTo("18400000001-7804");
    }

    @ParameterizedTest
    @CsvSource({
        "138-0000-0003,13800000003",
        "1380000-0003,13800000003",
        "86-138-0000-0003,13800000003",
        "0571-88888888,057188888888",
        "010-1234-5678,01012345678",
        "0571 8888 8888,057188888888",
        "(010)12345678-123,01012345678-123",
        "0571-8888888-12,05718888888-12",
        "400-800-1234转5,4008001234-5",
        "88888888转801,88888888-801",
        "+1 415 555 0100,+14155550100",
        "010-12345678-1,01012345678-1",
        "400-810-8888-1,4008108888-1",
        "8888-1234-801,88881234-801",
        "+852 91234567-123,+85291234567-123",
        "05718888-1234,057188881234",
        "4008108-888,4008108888",
        "+1415555-2671,+14155552671",
        "0571-8888888转1,05718888888-1",
        "+86571 88888888,+8657188888888"
    })
    void groupsOfDigitsAreNoExtensionAndWhatIsStoredReadsBackTheSame(String typed, String stored) {
        assertThat(new Phone(typed).value()).isEqualTo(stored);
        assertThat(new Phone(stored).value()).isEqualTo(stored);
    }

    @ParameterizedTest
    @ValueSource(strings = {"13800000001,13800000002", "13800000001/13800000002", "13800000001 13800000002", "转7804"})
    void twoNumbersOrNoneAreRefused(String typed) {
        assertThat(Phone.parse(typed)).isEmpty();
    }
}
